"""Reads the project's Markdown pages."""

import re
from dataclasses import dataclass
from textwrap import dedent

from support.program import ROOT, rehearse

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^)\s]+)\)")


@dataclass
class Block:
    language: str
    text: str
    # The paragraph before it.
    intro: str

    @property
    def commands(self):
        lines = self.text.replace("\\\n", "").splitlines()
        if self.language == "console":
            return [line[2:] for line in lines if line.startswith("$ ")]
        return [line for line in lines if self.language == "sh" and line[:1] not in ("", "#")]

    @property
    def saved_as(self):
        found = re.search(r"Save this as `(.+?)`", self.intro)
        return found and found[1]


def blocks_of(page):
    text = page.read_text()
    return [
        Block(found[2], dedent(found[3]), text[: found.start()].rstrip().rpartition("\n\n")[2])
        for found in FENCE.finditer(text)
    ]


def prose_of(page):
    return FENCE.sub("", page.read_text())


def subcommands():
    listing = rehearse("--help").stdout.partition("Subcommands:")[2]
    return re.findall(r"^  (\w+) ", listing, re.MULTILINE)
