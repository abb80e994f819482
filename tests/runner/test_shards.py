"""Splitting a run, and `rehearse report`."""

import json

import pytest

from runner.project import ONE_DELIVERY, adapter, verdicts


def run_to(project, name, *options, client=None):
    project.run(*ONE_DELIVERY, *options, code=None, client=client)
    project.write(name, project.read("report.json"))
    return project.report


def test_shards_share_the_suite_out_and_merge_into_the_whole(project):
    project.add(a="behave", b="garble", c="behave", d="give up", e="behave")
    shards = [run_to(project, f"shards/{i}.json", "--shard", f"{i}/3") for i in (1, 2, 3)]
    assert sorted(name for shard in shards for name in verdicts(shard)) == list("abcde")
    assert [len(shard["scenarios"]) for shard in shards] == [2, 2, 1]
    whole = run_to(project, "whole.json")
    done = project.rehearse("report", "shards", "--json", "merged.json", code=1)
    merged = json.loads(project.read("merged.json"))
    assert list(verdicts(merged).items()) == list(verdicts(whole).items())
    assert merged["summary"] == whole["summary"]
    assert "- **b** outcome/text: the final text is wrong" in done.stdout


def test_a_missing_shard_fails_the_report(project):
    project.add(a="behave", b="behave")
    run_to(project, "1.json", "--shard", "1/2")
    run_to(project, "2.json", "--shard", "2/2")
    project.rehearse("report", "2.json", "1.json")
    done = project.rehearse("report", "1.json", "--json", "merged.json", code=1)
    assert "shard 2/2 is missing" in done.stdout
    assert "shard 2/2 is missing" in project.rehearse("report", "merged.json", code=1).stdout


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--shard", "1/2"], "are both shard 1 of tricky 1.2"),
        (["--shard", "2/3"], "split or filtered in another way"),
        (["--shard", "2/2", "--filter", "?"], "split or filtered in another way"),
    ],
)
def test_shards_that_do_not_belong_together_are_refused(project, options, complaint):
    project.add(a="behave", b="behave", cc="behave")
    run_to(project, "1.json", "--shard", "1/2")
    run_to(project, "2.json", *options)
    assert complaint in project.rehearse("report", "1.json", "2.json", code=2).stderr


def test_an_empty_shard_merges_with_the_others(project):
    project.add(a="behave")
    run_to(project, "1.json", "--shard", "1/2")
    assert run_to(project, "2.json", "--shard", "2/2")["scenarios"] == []
    assert "| all (1) | 1 pass |\n" in project.rehearse("report", "1.json", "2.json").stdout


def test_clients_are_laid_side_by_side(project):
    project.add(a="behave", b="garble", c="give up")
    run_to(project, "1.json")
    run_to(project, "2.json", client=adapter(hello={"name": "idle", "features": []}))
    done = project.rehearse("report", "1.json", "2.json", "--markdown", "table.md", code=1)
    assert "\n| Scenarios | tricky 1.2 | idle 1.2 |\n" in done.stdout
    assert "| all (3) | 1 pass, 1 fail | – |\n" in done.stdout
    assert project.read("table.md") == done.stdout


def test_a_scenario_that_was_filtered_out_is_not_called_skipped(project):
    project.add(a="behave")
    project.add(level="should", **{"other/b": "garble"})
    run_to(project, "1.json", client=adapter(hello={"name": "whole"}))
    run_to(project, "2.json", "--filter", "a")
    assert (
        "| other (1) | 1 warn | not run |\n"
        in project.rehearse("report", "1.json", "2.json").stdout
    )


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"scenarios": [', "bad.json:1: "),
        ('{"name": "a package"}', "bad.json:1: scenarios: Field required"),
        ('{"scenarios": [\n{"id": "a", "verdict": "ok"}]}', "bad.json:2: scenarios.0.verdict"),
    ],
)
def test_a_file_that_is_no_report_is_refused(project, text, complaint):
    project.write("bad.json", text)
    assert complaint in project.rehearse("report", "bad.json", code=2).stderr
