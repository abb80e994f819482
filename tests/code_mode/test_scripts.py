"""A scenario's `host` key: what is refused, and what a host gets to see of it."""

import json
import sys

import pytest
from code_mode.helpers import code_scenario, run, write
from support.program import rehearse

CALL = {"call": {}}

# Takes one case, and keeps it in the file that its argument names.
KEEP_CASE = """
import json, os, sys, urllib.request
def post(url, body):
    return urllib.request.urlopen(url, json.dumps(body).encode()).read()
hello = {"name": "keeper", "version": "1", "features": ["*"]}
while case := post(os.environ["REHEARSE_URL"] + "/next", hello):
    with open(sys.argv[1], "wb") as file:
        file.write(case)
    post(json.loads(case)["result_url"], {"outcome": "completed"})
"""


@pytest.mark.parametrize(
    ("host", "message"),
    [
        ({"expect": []}, "a pass needs an expectation"),
        ({"expect": [{"times": 0}]}, "exactly one event"),
        ({"expect": [{"call": {}, "told": "x"}]}, "exactly one event"),
        ({"expect": [{**CALL, "after": {}}]}, "exactly one event"),
        ({"expect": [{**CALL, "not_before": 5}]}, "needs `after`"),
        ({"expect": [CALL], "answers": [{**CALL, "at_most": 5}]}, "needs `until`"),
        ({"expect": [{**CALL, "rule": "code-mode/reslt"}]}, 'did you mean "code-mode/result"'),
        ({"expect": [CALL], "start": {"surfase": "sdk"}}, 'did you mean "surface"'),
    ],
)
def test_bad_script_is_refused(tmp_path, host, message):
    done = rehearse("run", "--scenarios", write(tmp_path, code_scenario("1", **host)), code=2)
    assert message in done.stderr


def test_host_sees_its_start_and_nothing_that_is_expected(tmp_path):
    scenario = code_scenario(
        "1",
        start={"permission_mode": "auto", "env": {}},
        hooks=[{"name": "guard", "type": "command", "event": "PreToolUse"}],
        answers=[{"hook": "guard", "stderr": "MARKER"}],
        user=[{"action": "message", "text": "MARKER"}],
        expect=[{"told": "MARKER"}],
    )
    kept = tmp_path / "case"
    adapter = [sys.executable, "-c", KEEP_CASE, kept]
    [entry] = run("--scenarios", write(tmp_path, scenario), adapter=adapter).values()
    host = json.loads(kept.read_text())["host"]
    assert (host["permission_mode"], host["env"]) == ("auto", {})
    assert list(host["settings"]["user"]["hooks"]) == ["PreToolUse"]
    assert "MARKER" not in kept.read_text()
    assert entry["verdict"] == "fail"
