"""Verdicts, the adapter protocol, and what a run prints."""

import json
import os
import pty
import re
import subprocess
from contextlib import suppress

import pytest
from faulty.faults.dispatch import DispatchesByNameAlone
from faulty.faults.framing import DecodesEachChunk
from faulty.play import adapter as faulty_adapter
from support.program import run_report

from runner.project import ONE_DELIVERY, adapter, rules, verdicts


def test_the_built_in_client_passes_everything():
    report = run_report(code=0)
    others = {name: verdict for name, verdict in verdicts(report).items() if verdict != "pass"}
    # A build without QuickJS has no Code Mode host.
    assert all(name.startswith("code-mode/") and others[name] == "skip" for name in others), others
    assert report["summary"]["pass"] >= 150


def test_each_verdict_is_reported_and_counted(project):
    project.add(passes="behave", fails="garble", skips="give up", errs="crash")
    project.add(level="should", warns="garble")
    done = project.run(code=1)
    assert verdicts(project.report) == {
        "passes": "pass",
        "warns": "warn",
        "fails": "fail",
        "skips": "skip",
        "errs": "error",
    }
    assert project.entry("passes")["findings"] == []
    assert project.entry("fails")["findings"][0]["message"] == "the final text is wrong"
    assert project.entry("skips")["reason"] == "unsupported: no such option"
    assert done.stdout.endswith("tricky 1.2: 1 pass, 1 warn, 1 fail, 1 error, 1 skip\n")


def test_warnings_and_skips_do_not_fail_a_run(project):
    project.add(level="should", a="garble", b="give up")
    project.run(code=0)
    assert project.report["ok"] is True


def test_a_case_has_the_documented_fields_and_nothing_of_what_is_expected(project):
    project.add(a="tell")
    project.run(*ONE_DELIVERY, code=0)
    told = json.loads(project.read("told.json"))
    case = told["case"]
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+", case["base_url"])
    for url in (told["env"]["REHEARSE_URL"], case.pop("tool_url"), case.pop("result_url")):
        assert url.startswith(case["base_url"] + "/")
    assert case == {
        "base_url": case["base_url"],
        "api_key": case["api_key"],
        "betas": [],
        "max_turns": 8,
        "max_retries": 2,
        "request": {
            "model": "claude-opus-5",
            "max_tokens": 1024,
            "stream": True,
            "messages": [{"role": "user", "content": "tell"}],
            "tools": [],
        },
    }


@pytest.mark.parametrize("trick", ["send nothing", "use another key"])
@pytest.mark.parametrize("level", ["must", "should"])
def test_a_client_that_sends_nothing_passes_nothing(project, trick, level):
    project.add(level=level, a=trick)
    project.run(code=1)
    assert rules(project.entry("a")) == ["loop/no-request"]


@pytest.mark.parametrize(("trick", "features"), [("behave", []), ("give up", ["*"])])
def test_a_run_in_which_nothing_ran_fails(project, trick, features):
    project.add(a=trick)
    done = project.run(code=1, client=adapter(hello={"features": features}))
    assert verdicts(project.report) == {"a": "skip"}
    assert "nothing ran" in done.stdout


def test_a_feature_that_is_taken_back_skips_its_scenarios(project):
    filters = ["--filter", "toolsets/*-member", "--filter", "usage", "--json", "report.json"]
    client = adapter(hello={"features": ["*", "!toolsets.*"]})
    project.rehearse("run", *filters, "--", *client)
    assert project.entry("usage/output-only")["verdict"] == "pass"
    assert project.entry("toolsets/computer-member")["reason"] == "needs toolsets.computer"


def test_an_absent_field_is_reported_as_not_exercised(project):
    project.add(a="say only the text")
    assert "not exercised: stop_reason in 1, usage in 1" in project.run(code=0).stdout
    assert project.entry("a")["not_exercised"] == ["stop_reason", "usage"]


def test_a_reply_that_nothing_shows_was_read_is_a_skip(project):
    project.add(a="say little", b="behave")
    assert "skip  the adapter must report stop_reason or text: a\n" in project.run(code=0).stdout
    assert verdicts(project.report) == {"a": "skip", "b": "pass"}


def test_giving_up_does_not_erase_a_refusal(project):
    project.add(a="be refused and give up")
    project.run(code=1)
    assert verdicts(project.report) == {"a": "fail"}
    assert rules(project.entry("a")) == ["request/unknown-field"]


@pytest.mark.parametrize("count", [49, 50, 51, 400])
def test_no_number_of_warnings_hides_a_failure(project, count):
    project.add(a=f"garble beside {count} tools")
    project.run("--baseline", "known.yaml", "--write-baseline", code=0)
    entry = project.entry("a")
    assert (entry["verdict"], rules(entry)[0]) == ("fail", "outcome/text")
    assert len(entry["findings"]) + entry.get("more_findings", 0) == count + 1
    assert len(entry["findings"]) <= 50


def test_a_failure_shows_its_rule_turn_path_and_values(project):
    client = faulty_adapter(DispatchesByNameAlone)
    done = project.rehearse("run", "--filter", "*/custom-tool-shares-name", "--", *client, code=1)
    assert (
        "  dispatch/wrong-handler, turn 1, at handler\n"
        "    a call went to the wrong handler\n"
        '    expected: "computer.type"\n'
        '    actual:   "type"\n'
    ) in done.stdout


def test_the_printed_command_reruns_the_simplest_delivery_that_fails(project):
    options = ["--filter", "streaming/multi*", "--seed", "7"]
    first = project.rehearse(
        "run", *options, "--", *faulty_adapter(DecodesEachChunk), code=1
    ).stdout
    details = first[first.index("fail streaming/multibyte-text:") :].split("\n\n")[0]
    assert "delivery: split-bytes" in details
    command = details.split("rerun: ")[1]
    again = subprocess.run(
        command, shell=True, cwd=project.folder, env=project.env, capture_output=True, text=True
    )
    assert again.returncode == 1
    assert details in again.stdout
    assert again.stdout.endswith("0 pass, 1 fail\n")


def test_the_printed_command_keeps_the_users_scenarios_and_quoting(project):
    project.add(**{"it's [a] b": "garble", "c": "behave"})
    project.run(code=1)
    command = project.entry("it's [a] b")["rerun"]
    again = subprocess.run(
        command, shell=True, cwd=project.folder, env=project.env, capture_output=True, text=True
    )
    assert again.stdout.endswith("0 pass, 1 fail\n")


def test_the_printed_command_keeps_the_time_limit(project):
    project.add(a="garble")
    project.run("--timeout", "90", code=1)
    assert " --timeout 90 " in project.entry("a")["rerun"]


def test_the_adapters_output_is_shown_on_request(project):
    project.add(a="behave")
    quiet = project.run(code=0)
    assert "my own log line" not in quiet.stdout + quiet.stderr
    assert "adapter: my own log line" in project.run("-v", code=0).stderr


def on_a_terminal(project, **variables):
    screen, program_side = pty.openpty()
    env = project.env | {"TERM": "xterm", "NO_COLOR": ""} | variables
    shown = b""
    with subprocess.Popen(project.command(), cwd=project.folder, env=env, stdout=program_side):
        os.close(program_side)
        with suppress(OSError):
            while chunk := os.read(screen, 65536):
                shown += chunk
    os.close(screen)
    return shown.decode()


@pytest.mark.parametrize(
    ("variables", "has_progress", "has_colour"),
    [({}, True, True), ({"NO_COLOR": "1"}, True, False), ({"TERM": "dumb"}, False, False)],
)
def test_a_terminal_gets_progress_and_colour(project, variables, has_progress, has_colour):
    project.add(a="behave", b="garble", c="behave")
    shown = on_a_terminal(project, **variables)
    assert ("2 of 3" in shown) == has_progress
    assert ("\x1b[" in shown) == has_colour
    assert "2 pass, 1 fail" in shown


def test_a_pipe_gets_a_plain_line_for_each_scenario(project):
    project.add(a="behave", b="garble")
    assert project.run(code=1).stdout.startswith("pass  a\nfail  b  outcome/text\n")
