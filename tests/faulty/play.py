"""Runs one of these clients through the suite."""

import functools
import json
import sys

from support.program import ROOT, rehearse, run_report

SUITE = ("--scenarios", ROOT / "scenarios")


@functools.cache
def scenarios():
    """By id. Code Mode needs a host, which these clients are not."""
    listed = json.loads(rehearse("list", "--json", *SUITE).stdout)
    return {each["id"]: each for each in listed if not each["id"].startswith("code-mode/")}


def adapter(client):
    """The command, which is to be run in the tests folder."""
    return [sys.executable, "-S", "-m", "faulty", client.__module__, client.__name__]


def play(client, ids, jobs=1):
    """The report's entries, by id."""
    filters = [word for each in ids for word in ("--filter", each)]
    report = run_report(*SUITE, *filters, "-j", jobs, "--", *adapter(client), cwd=ROOT / "tests")
    return {entry["id"]: entry for entry in report["scenarios"]}


def brief(entry):
    findings = [f"{each['rule']}: {each['message']}" for each in entry["findings"]]
    return f"{entry['id']} {entry['verdict']} {entry.get('delivery')} {findings}"
