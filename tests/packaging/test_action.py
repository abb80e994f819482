"""Runs the action's shell step as GitHub would, with the inputs of the example workflow."""

import fnmatch
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from support.packages import BUILD, run
from support.program import ROOT, needs

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
DOWNLOAD, STEP, UPLOAD = ACTION["runs"]["steps"]
WORKFLOW = ROOT / "examples/workflow.yml"
JOBS = yaml.safe_load(WORKFLOW.read_text())["jobs"]
FEW = "--filter tools/single-call --filter tools/handler-error"


class Workflow:
    """The jobs of one run. They share a workspace, and the artifacts that they upload."""

    def __init__(self, folder):
        self.workspace, self.artifacts = folder, {}
        self.write_adapter("exec rehearse adapter")
        (folder / "baseline.yaml").write_text("format: 1\nfailures: {}\n")

    def write_adapter(self, command):
        (self.workspace / "adapter").write_text(f"#!/bin/sh\n{command}\n")
        (self.workspace / "adapter").chmod(0o755)

    def job(self, code, path=f"{BUILD}:/usr/bin:/bin", **inputs):
        """Gives the log and the job summary."""
        temp = Path(run("mktemp", "-d", "-p", self.workspace).strip())
        context = {"runner.temp": temp}
        for name, about in ACTION["inputs"].items():
            context[f"inputs.{name}"] = inputs.pop(name, about.get("default", ""))
        assert not inputs

        def expand(text):
            return re.sub(r"\$\{\{ (\S+) }}", lambda found: str(context[found[1]]), text)

        if context["inputs.merge"] == "true":
            for name in fnmatch.filter(self.artifacts, DOWNLOAD["with"]["pattern"]):
                shutil.copytree(self.artifacts[name], Path(expand(DOWNLOAD["with"]["path"]), name))
        summary, output = temp / "summary", temp / "output"
        summary.touch()
        output.touch()
        env = {name: expand(value) for name, value in STEP["env"].items()}
        env |= {"PATH": path, "RUNNER_TEMP": temp, "GITHUB_ACTIONS": "true"}
        env |= {"GITHUB_ACTION_PATH": ROOT, "GITHUB_STEP_SUMMARY": summary, "GITHUB_OUTPUT": output}
        command = ["bash", "-eo", "pipefail", "-c", STEP["run"]]
        done = subprocess.run(command, cwd=self.workspace, env=env, capture_output=True, text=True)
        assert done.returncode == code, done.stdout + done.stderr

        for name, value in re.findall(r"(\w+)=(.*)", output.read_text()):
            context[f"steps.{STEP['id']}.outputs.{name}"] = value
        if output.read_text():
            self.artifacts[expand(UPLOAD["with"]["name"])] = Path(expand(UPLOAD["with"]["path"]))
        return done.stdout + done.stderr, summary.read_text()


@pytest.fixture
def workflow(tmp_path):
    return Workflow(tmp_path)


def test_the_example_runs_its_shards_from_the_archive_and_merges_them(workflow, dist):
    shutil.copy(*dist.glob("*.tar.gz"), workflow.workspace)
    suite, merge = (JOBS[name]["steps"][-1]["with"] for name in ("suite", "merge"))
    for shard in JOBS["suite"]["strategy"]["matrix"]["shard"]:
        _, summary = workflow.job(0, "/usr/bin:/bin", **suite | {"shard": shard}, options=FEW)
        assert "built-in" in summary
    workflow.job(0, "/usr/bin:/bin", **merge | {"merge": "true"})

    merged = workflow.artifacts["rehearse-report"]
    assert (merged / "junit.xml").read_text().count("<testcase") == 2
    assert "built-in" in (merged / "report.html").read_text()


def test_a_missing_shard_fails_the_merge(workflow):
    workflow.job(0, adapter="./adapter", options=FEW, shard="1/2")
    assert "shard 2/2 is missing" in workflow.job(1, merge="true")[1]


def test_a_failure_is_annotated_summarised_and_uploaded(workflow):
    workflow.write_adapter(
        """curl -s "$REHEARSE_URL/next" -d '{"name": "quitter", "features": ["*"]}'"""
    )
    log, summary = workflow.job(1, adapter="./adapter", options=FEW, name="my/client")
    assert "::error" in log and "tools/single-call" in summary
    assert list(workflow.artifacts) == ["rehearse-shard-my_client-1-of-1"]
    assert "tools/single-call" in workflow.job(1, merge="true")[1]


def test_the_baseline_is_passed_on(workflow):
    stale = "format: 1\nfailures: {tools/gone: {rules: [echo/call], reason: None.}}\n"
    (workflow.workspace / "known failures.yaml").write_text(stale)
    log, _ = workflow.job(1, adapter="./adapter", options=FEW, baseline="known failures.yaml")
    assert "tools/gone" in log


def test_no_shell_reads_an_input(workflow):
    assert "${{" not in STEP["run"]
    workflow.write_adapter('printf "%s\\n" "$@" >arguments; exec rehearse adapter')
    workflow.job(0, adapter="./adapter $HOME\n* ;", options=FEW)
    assert (workflow.workspace / "arguments").read_text().split() == ["$HOME", "*", ";"]


@pytest.mark.parametrize(
    ("inputs", "advice"),
    [
        ({}, "give `adapter`"),
        ({"merge": "true"}, "no shard left a report"),
        ({"adapter": "./adapter", "path": "/usr/bin:/bin"}, "give `archive`"),
        ({"adapter": "./adapter", "archive": "*.tar.gz"}, "must match one file, not 0"),
        ({"adapter": "./adapter", "shard": "3/2"}, "write I/N"),
    ],
)
def test_a_bad_input_says_what_to_do(workflow, inputs, advice):
    assert advice in workflow.job(2, **inputs)[0]
    assert not workflow.artifacts


@needs("actionlint")
def test_the_example_passes_actionlint(tmp_path):
    """In the layout that it describes, so that its inputs are checked against action.yml."""
    run("git", "init", "--quiet", tmp_path)
    for file, folder in ((WORKFLOW, ".github/workflows"), (ROOT / "action.yml", "tools/rehearse")):
        (tmp_path / folder).mkdir(parents=True)
        shutil.copy(file, tmp_path / folder)
    assert run("actionlint", cwd=tmp_path) == ""
