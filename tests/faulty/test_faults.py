"""Each fault is caught by its rule, and each scenario and each check catches a fault."""

import functools
import importlib
import pkgutil
import re

import pytest
from support.program import ROOT, rehearse

from faulty import faults
from faulty.faults import FAULTS, PLAINEST
from faulty.play import brief, play, scenarios
from faulty.subtle import SUBTLE

for module in pkgutil.iter_modules(faults.__path__):
    importlib.import_module(f"{faults.__name__}.{module.name}")


@functools.cache
def effects():
    """By rule: `fails`, `warns` or `refused`."""
    return dict(re.findall(r"^(\S+/\S+) +(\w+)", rehearse("explain").stdout, re.MULTILINE))


def due_verdict(rule, entry):
    if f"allow: [{rule}]" in (ROOT / f"scenarios/{entry['id']}.yaml").read_text():
        return "warn"
    is_must = effects()[rule] == "fails" and entry["level"] == "must"
    return "fail" if is_must or effects()[rule] == "refused" else "warn"


@pytest.mark.parametrize("client", FAULTS, ids=lambda client: client.__name__)
def test_a_fault_is_caught_by_its_rule(client):
    controls = () if client.is_blanket else PLAINEST
    entries = play(client, client.scenarios + controls)
    for entry in map(entries.get, client.scenarios):
        due = due_verdict(client.rule, entry)
        found = {(each["rule"], each["severity"] == "warn") for each in entry["findings"]}
        assert (client.rule, due == "warn") in found, brief(entry)
        # The API may refuse the request as well, which fails even a `should`.
        assert entry["verdict"] in (due, "fail"), brief(entry)
    for entry in map(entries.get, controls):
        assert entry["verdict"] == "pass", "this is a blanket fault: " + brief(entry)


@pytest.mark.parametrize("client", SUBTLE, ids=lambda client: client.__name__)
def test_a_change_to_one_piece_of_data_gets_its_verdict(client):
    for entry in play(client, client.scenarios).values():
        assert entry["verdict"] == client.verdict, brief(entry)


def test_every_scenario_catches_a_fault_that_bears_on_it():
    proved = {
        each
        for client in FAULTS
        for each in client.scenarios
        if each in PLAINEST or not client.is_blanket
    }
    proved |= {each for client in SUBTLE for each in client.scenarios}
    assert sorted(scenarios().keys() - proved) == []


def test_every_check_catches_a_fault():
    paths = [*ROOT.glob("harness/checks/*.cpp"), *ROOT.glob("harness/tool_loop/*.cpp")]
    source = "".join(path.read_text() for path in paths)
    checks = set(re.findall(r'Rule\s+\w+\(\s*\{"([^"]+)"', source))
    assert "dispatch/wrong-handler" in checks
    assert sorted(checks - {client.rule for client in FAULTS}) == []
