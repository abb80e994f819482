"""What the pages link to, name and quote exists."""

import re
from functools import cache

import pytest
import yaml
from docs.pages import LINK, PAGES, blocks_of, prose_of, subcommands
from docs.reader import GIVEN
from support.program import ROOT, rehearse

pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

RUN = {"sh", "console"}
NOT_RUN = {"text", "json", "yaml", "nginx", "cmake", "cpp", "python", "js", "ts", "diff", "mermaid"}


@cache
def help_of(command):
    return rehearse(command, "--help").stdout


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def squeezed(text):
    return " ".join(text.split())


def test_no_command_hides_in_a_block_that_is_not_run(page):
    for block in blocks_of(page):
        assert block.language in RUN | NOT_RUN | {""}
        if block.language in ("", "text"):
            assert not re.search(r"^(\$ |\./dev |(build/)?rehearse \w)", block.text, re.MULTILINE)


def test_relative_links_lead_somewhere(page):
    for link in LINK.findall(prose_of(page)):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors_of(target), link


def test_commands_in_the_text_exist_with_their_options(page):
    spans = re.findall(r"`([^`]+)`", prose_of(page))
    for found in filter(None, (re.match(r"rehearse ([a-z]+)(.*)", squeezed(s)) for s in spans)):
        command, arguments = found.groups()
        assert command in [*subcommands(), "adapter"], found[0]
        for option in re.findall(r" (--?\w[\w-]*)", arguments.partition(" -- ")[0]):
            assert re.search(rf"{option}[ ,]", help_of(command)), found[0]


def test_a_block_after_a_link_to_an_example_quotes_it(page):
    for block in blocks_of(page):
        if found := re.search(r"\((\S*examples/\S+)\):$", block.intro):
            assert squeezed(block.text) in squeezed((page.parent / found[1]).read_text())


def test_yaml_examples_are_accepted(page, tmp_path):
    file = tmp_path / "example.yaml"
    for block in blocks_of(page):
        if block.language != "yaml":
            continue
        file.write_text(block.text)
        data = yaml.safe_load(block.text)
        if isinstance(data, list):
            jobs = yaml.safe_load((ROOT / "examples/workflow.yml").read_text())["jobs"]
            assert all(any(step in job["steps"] for job in jobs.values()) for step in data)
        elif "failures" in data:
            rehearse("run", "--baseline", file, "--filter", "tools/single-call")
        elif data.keys() <= {"betas", "models", "tools"}:
            rehearse("check", "--catalog", file, GIVEN / "request.json")
        else:
            rehearse("check", file)
