"""A user's folder, with scenarios of their own and an adapter."""

import json
import os
import sys
from pathlib import Path

from support.program import PROGRAM, ROOT, rehearse

ONE_DELIVERY = ("--delivery", "as-recorded")


def adapter(**options):
    return [sys.executable, "-S", "-m", "runner.adapter", json.dumps(options)]


def verdicts(report):
    return {entry["id"]: entry["verdict"] for entry in report["scenarios"]}


def rules(entry):
    return [finding["rule"] for finding in entry["findings"]]


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.env = os.environ | {"PYTHONPATH": str(ROOT / "tests"), "GITHUB_ACTIONS": ""}

    def add(self, level="must", **tricks):
        """Writes a scenario for each id, whose prompt tells runner/adapter.py what to do."""
        for name, trick in tricks.items():
            request = {"messages": [{"role": "user", "content": trick}]}
            page = {"title": f"Title of {name}", "level": level, "request": request}
            self.write(f"suite/{name}.json", json.dumps(page | {"turns": [{"reply": "Hello."}]}))

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True, parents=True)
        (self.folder / name).write_bytes(text.encode())

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def rehearse(self, *arguments, code=0):
        return rehearse(*arguments, code=code, cwd=self.folder, env=self.env)

    def command(self, *options, client=None):
        suite = ["--scenarios", "suite", "--json", "report.json"]
        return [PROGRAM, "run", *suite, *options, "--", *(client or adapter())]

    def run(self, *options, code, client=None):
        return self.rehearse(*self.command(*options, client=client)[1:], code=code)

    @property
    def report(self):
        return json.loads(self.read("report.json"))

    def entry(self, name):
        return next(entry for entry in self.report["scenarios"] if entry["id"] == name)

    @property
    def pids(self):
        return self.read("pids").split()

    def survivors(self):
        return [pid for pid in self.pids if Path("/proc", pid).exists()]
