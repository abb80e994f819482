"""An adapter that misbehaves costs one case, and leaves no process behind."""

import json
import signal
import subprocess
import time

import pytest

from runner.project import ONE_DELIVERY, adapter, rules, verdicts


@pytest.mark.parametrize(
    ("trick", "rule", "message"),
    [
        ("crash", "adapter/exited", "exited with status 1"),
        ("be killed", "adapter/exited", "exited with status 137"),
        ("flood", "adapter/timed-out", "printed more than 256 MiB"),
        ("report nonsense", "adapter/protocol", "completed, error or unsupported"),
        ("forget to report", "adapter/protocol", "before it reported an outcome"),
    ],
)
def test_a_broken_adapter_costs_one_case(project, trick, rule, message):
    project.add(a="behave", b=trick, c="behave")
    project.run(code=1)
    assert verdicts(project.report) == {"a": "pass", "b": "error", "c": "pass"}
    assert rules(project.entry("b")) == [rule]
    assert message in project.entry("b")["findings"][0]["message"]
    assert len(project.entry("b").get("output", "")) <= 4000
    assert project.survivors() == []


def test_a_hanging_adapter_costs_one_case(project):
    project.add(a="hang", b="behave")
    project.run("--timeout", "2", *ONE_DELIVERY, code=1)
    assert verdicts(project.report) == {"a": "error", "b": "pass"}
    assert rules(project.entry("a")) == ["adapter/timed-out"]
    assert project.survivors() == []


def test_a_crash_shows_the_adapters_last_output(project):
    project.add(a="crash")
    assert "output: my last words" in project.run(code=1).stdout


def test_children_of_a_passing_adapter_are_ended(project):
    project.add(a="leave children")
    project.run(*ONE_DELIVERY, code=0)
    assert len(project.pids) == 3
    assert project.survivors() == []


def test_an_adapter_may_exit_after_each_case(project):
    project.add(a="behave", b="behave", c="behave")
    project.run(*ONE_DELIVERY, code=0, client=adapter(once=True))
    assert set(verdicts(project.report).values()) == {"pass"}
    assert len(project.pids) >= 3


@pytest.mark.parametrize("jobs", [1, 3])
def test_each_job_is_one_process_for_many_cases(project, jobs):
    project.add(**dict.fromkeys("abcdef", "behave"))
    project.run("-j", jobs, code=0)
    assert list(verdicts(project.report)) == list("abcdef")
    assert len(project.pids) == jobs


@pytest.mark.parametrize(
    ("script", "options", "rule"),
    [
        ("echo no such library; exit 3", [], "adapter/exited"),
        ("exit 0", [], "adapter/exited"),
        ("exec sleep 600", ["--timeout", "0.1"], "adapter/timed-out"),
    ],
)
def test_an_adapter_that_never_starts_is_tried_and_explained_once(project, script, options, rule):
    project.add(a="behave", b="behave")
    done = project.run(*options, code=1, client=["sh", "-c", f"echo $$ >> pids; {script}"])
    assert [rules(entry) for entry in project.report["scenarios"]] == [[rule], [rule]]
    assert done.stdout.count("asked for a case") == 1
    assert len(project.pids) == 1
    assert project.survivors() == []


@pytest.mark.parametrize(
    ("always", "why"), [("use another key", "Send the api_key"), ("crash", "exited with status 1")]
)
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_run_stops_early_when_every_case_fails_to_start(project, always, why, jobs):
    project.add(**{f"s{number:02}": "behave" for number in range(60)})
    done = project.run("-j", jobs, code=1, client=adapter(always=always))
    (problem,) = project.report["problems"]
    assert problem.startswith("the run stopped early") and why in problem and problem in done.stdout
    assert project.entry("s59")["reason"] == "the run stopped early"


def test_a_few_cases_that_fail_to_start_stop_nothing(project):
    project.add(**dict.fromkeys("abcd", "send nothing"), e="behave")
    project.run(code=1)
    assert list(verdicts(project.report).values()) == ["fail"] * 4 + ["pass"]


def test_a_missing_adapter_is_bad_usage(project):
    project.add(a="behave")
    done = project.run(code=2, client=["./absent"])
    assert "cannot start ./absent: No such file or directory" in done.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=lambda each: each.name)
def test_a_signal_ends_the_run_and_every_process(project, number):
    project.add(a="hang")
    command = project.command("--timeout", "500")
    with subprocess.Popen(command, cwd=project.folder, env=project.env) as run:
        while run.poll() is None and not (project.folder / "hanging").exists():
            time.sleep(0.01)
        run.send_signal(number)
        assert run.wait(timeout=60) == 128 + number
    assert len(project.pids) == 3
    assert project.survivors() == []
    assert not (project.folder / "report.json").exists()


def test_the_adapter_sees_no_key_token_or_base_url_of_the_users(project):
    project.add(a="tell")
    private = {
        "ANTHROPIC_API_KEY": "users-own-key-0001",
        "ANTHROPIC_AUTH_TOKEN": "users-own-token-0002",
        "ANTHROPIC_BASE_URL": "https://users-own.invalid",
        "ANTHROPIC_API_URL": "https://users-own.invalid",
        "ANTHROPIC_CUSTOM_HEADERS": "x-gateway: users-own-0003",
        "CLAUDE_CODE_OAUTH_TOKEN": "users-own-token-0004",
        "A_COPY": "Bearer users-own-key-0001",
        "ANOTHER_KEY": "sk-ant-users-own-0005",
    }
    kept = {key: project.env[key] for key in ("PATH", "PYTHONPATH")} | {"MY_SETTING": "kept"}
    project.env = kept | private
    project.run(*ONE_DELIVERY, code=0)
    told = json.loads(project.read("told.json"))
    assert "users-own" not in json.dumps(told)
    assert told["env"]["ANTHROPIC_BASE_URL"] == told["case"]["base_url"]
    assert kept.items() <= told["env"].items()
