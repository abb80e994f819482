"""Known failures pass a run. Anything else that differs from the baseline fails it."""

import pytest
import yaml

from runner.project import adapter, verdicts

BASELINE = ("--baseline", "known.yaml")
WRITE = (*BASELINE, "--write-baseline")
KNOWN = "format: 1\nfailures:\n  a:\n    rules: [outcome/text]\n    reason: Größe → 世界\n"


@pytest.fixture(autouse=True)
def baseline(project):
    project.write("known.yaml", KNOWN)


def failures(project):
    return yaml.safe_load(project.read("known.yaml"))["failures"]


@pytest.mark.parametrize("text", [KNOWN, "\ufeff" + KNOWN, KNOWN.replace("\n", "\r\n")])
def test_a_known_failure_passes_the_run_and_is_still_a_failure(project, text):
    project.write("known.yaml", text)
    project.add(a="garble", b="behave")
    assert "known a  Größe → 世界\n" in project.run(*BASELINE, code=0).stdout
    assert verdicts(project.report) == {"a": "fail", "b": "pass"}


@pytest.mark.parametrize(
    ("tricks", "complaint"),
    [
        ({"a": "garble", "b": "garble"}, "fail  b  outcome/text"),
        ({"a": "miscount"}, "fail  a  outcome/usage"),
        ({"a": "crash"}, "error a  adapter/exited"),
        ({"a": "behave"}, "a is in the baseline, but now passes"),
        ({"a": "give up", "b": "behave"}, "a is in the baseline, but was skipped"),
        ({"b": "behave"}, "a is in the baseline, but is not a scenario"),
    ],
)
def test_a_difference_from_the_baseline_fails_the_run(project, tricks, complaint):
    project.add(**tricks)
    assert complaint in project.run(*BASELINE, code=1).stdout
    assert project.read("known.yaml") == KNOWN


@pytest.mark.parametrize("part", [("--filter", "b"), ("--shard", "2/2")])
def test_a_part_of_the_suite_leaves_other_entries_alone(project, part):
    project.add(a="behave", b="behave")
    project.run(*BASELINE, *part, code=0)
    project.run(*WRITE, *part, code=0)
    assert failures(project) == yaml.safe_load(KNOWN)["failures"]


def test_writing_adds_failures_keeps_reasons_and_drops_the_rest(project):
    project.write("known.yaml", KNOWN + "  fixed: {rules: [x]}\n  gone: {rules: [x]}\n")
    project.add(a="miscount", b="garble", fixed="behave")
    project.run(*WRITE, code=0)
    assert failures(project) == {
        "a": {"rules": ["outcome/usage"], "reason": "Größe → 世界"},
        "b": {"rules": ["outcome/text"], "reason": "the final text is wrong"},
    }
    project.run(*BASELINE, code=0)


@pytest.mark.parametrize("trick", ["behave", "fail rudely"])
def test_a_new_baseline_can_be_read_back(project, trick):
    (project.folder / "known.yaml").unlink()
    project.add(a=trick)
    project.run(*WRITE, code=0)
    assert list(failures(project)) == ([] if trick == "behave" else ["a"])
    project.run(*BASELINE, code=0)


def test_an_adapter_that_never_starts_does_not_spoil_the_baseline(project):
    project.add(a="garble")
    assert "left as it was" in project.run(*WRITE, code=2, client=["false"]).stderr
    assert project.read("known.yaml") == KNOWN


@pytest.mark.parametrize(
    "options",
    [
        {"hello": {"features": []}},
        {"always": "give up"},
        {"always": "crash"},
        {"always": "send nothing"},
    ],
)
def test_a_run_in_which_nothing_ran_does_not_spoil_the_baseline(project, options):
    project.add(a="garble", b="behave")
    assert "left as it was" in project.run(*WRITE, code=1, client=adapter(**options)).stderr
    assert project.read("known.yaml") == KNOWN


def test_a_cause_of_several_failures_is_listed_once(project):
    project.add(a="garble", b="garble", c="garble", d="miscount", e="behave")
    project.run(*WRITE, code=0)
    written = yaml.safe_load(project.read("known.yaml"))
    assert written["causes"] == {
        "outcome/text": {"scenarios": 3, "reason": "the final text is wrong"}
    }
    assert list(written["failures"]) == ["a", "d"] and "Größe" in written["failures"]["a"]["reason"]
    edited = project.read("known.yaml").replace("the final text is wrong", "Our own words.")
    project.write("known.yaml", edited)
    for part in ((), ("--filter", "b"), ("--shard", "1/2"), ("--delivery", "crlf")):
        project.run(*BASELINE, *part, code=0)
        if "--delivery" not in part:
            project.run(*WRITE, *part, code=0)
        assert project.read("known.yaml") == edited


@pytest.mark.parametrize(
    ("count", "tricks", "complaint"),
    [
        ("scenarios: 2", ["garble"] * 3, "for 2 scenarios, but fails 3"),
        ("scenarios: 2", ["garble", "behave", "behave"], "for 2 scenarios, but fails 1"),
        ("scenarios: 2", ["garble", "garble", "miscount"], "fail  c  outcome/usage"),
        ("", ["behave"] * 3, "outcome/text is in the baseline, but now fails nothing"),
        ("", ["garble"] * 3, None),
    ],
)
def test_a_listed_cause_may_neither_spread_nor_shrink(project, count, tricks, complaint):
    project.write(
        "known.yaml", f"format: 2\ncauses:\n  outcome/text:\n    reason: Old.\n    {count}\n"
    )
    project.add(**dict(zip("abc", tricks, strict=True)))
    assert (complaint or "known c  Old.") in project.run(
        *BASELINE, code=int(bool(complaint))
    ).stdout
    for shard in "12":
        project.run(*BASELINE, "--shard", f"{shard}/2", code=None)
        project.write(f"shards/{shard}.json", project.read("report.json"))
    project.rehearse("report", "shards", code=int(bool(complaint)))


def test_a_misspelt_key_names_its_line_and_the_nearest(project):
    project.add(a="garble")
    project.write("known.yaml", KNOWN.replace("reason", "raeson"))
    done = project.run(*BASELINE, code=2)
    assert 'known.yaml:5: failures.a.raeson: unknown key; did you mean "reason"?' in done.stderr
