"""Reading scenarios: `list`, `show`, `schema`, and files that are wrong or oddly saved."""

import json

import jsonschema
import pytest
import yaml
from faulty.faults.accumulation import KeepsTheLastDelta
from faulty.play import adapter
from support.program import ROOT, rehearse

from runner.project import ONE_DELIVERY

PAGE = """\
title: Größe → 世界
level: must
request:
  messages:
    - {role: user, content: Grüße}
  tools:
    - {name: look, input_schema: {type: object}}
turns:
  - reply:
      content:
        - {type: tool_use, name: look, input: {city: Łódź}}
    calls:
      - {name: look, result: 雪}
  - reply: |
      Two lines
      of text.
"""
AS_JSON = json.dumps(yaml.safe_load(PAGE), indent=1, ensure_ascii=False)
FILES = sorted((ROOT / "scenarios").rglob("*.yaml"))


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(rehearse("schema").stdout)
    kind = jsonschema.validators.validator_for(schema)
    kind.check_schema(schema)
    return kind(schema)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("turns:", "truns:", '8: truns: unknown key; did you mean "turns"?'),
        ("result:", "reslut:", '13: turns.0.calls.0.reslut: unknown key; did you mean "result"?'),
        ("must", "musst", "2: level: Input should be 'must' or 'should'"),
        ("level: must", "title: Again", '2: "title" is given twice'),
        ("level: must", "format: 2", "2: format: "),
        ("level: must", "\tlevel: must", "2: not valid YAML"),
        ("title", "about", "1: title: Field required"),
        ("role: user", "role: usr", "5: request.messages.0: the API would refuse this"),
        ("look, result", "see, result", "13: turns.0.calls.0.name: the reply's call is to"),
        (
            "|\n      Two lines\n      of text.",
            "{recording: no.jsonl}",
            "14: turns.1.reply.recording",
        ),
        (PAGE, "", "1: the file is empty"),
    ],
    ids=lambda text: text[:12],
)
def test_a_malformed_scenario_gives_file_line_and_cause(project, old, new, complaint):
    project.write("suite/bad.yaml", PAGE.replace(old, new))
    done = project.run(code=2)
    assert done.stderr.startswith("rehearse: suite/bad.yaml:" + complaint)
    assert done.stdout == ""


def test_a_mistake_in_json_has_its_line_too(project):
    project.write("suite/bad.json", AS_JSON.replace('"level"', '"levle"'))
    assert 'bad.json:3: levle: unknown key; did you mean "level"?' in project.run(code=2).stderr


def test_a_bom_crlf_or_json_changes_nothing(project):
    for ending, text in (("yaml", PAGE), ("json", AS_JSON)):
        project.write(f"suite/clean-{ending}.{ending}", text)
        project.write(f"suite/bom-{ending}.{ending}", "\ufeff" + text)
        project.write(f"suite/crlf é {ending}.{ending}", text.replace("\n", "\r\n"))
    # A client that fails, so that the report has the transcripts.
    project.run(*ONE_DELIVERY, code=1, client=adapter(KeepsTheLastDelta))
    seen = [
        (entry["title"], entry["findings"][0]["expected"], entry["transcript"][0], handler)
        for entry in project.report["scenarios"]
        for handler in entry["transcript"]
        if handler["event"] == "handler"
    ]
    assert seen == [seen[0]] * 6
    assert seen[0][:2] == ("Größe → 世界", "Two lines\nof text.\n")


def test_two_files_cannot_share_an_id(project):
    project.write("suite/a.yaml", PAGE)
    project.write("suite/a.json", AS_JSON)
    assert "would both have the id a" in project.run(code=2).stderr


def test_the_program_lists_the_scenarios_in_the_tree():
    ids = [str(path.relative_to(ROOT / "scenarios").with_suffix("")) for path in FILES]
    assert [line.split()[0] for line in rehearse("list").stdout.splitlines()] == sorted(ids)


def test_list_gives_level_title_features_and_deliveries():
    chosen = ("--filter", "tools/single-*")
    line = "tools/single-call  must    A tool call is run and answered\n"
    assert rehearse("list", *chosen).stdout == line
    [listed] = json.loads(rehearse("list", "--json", *chosen).stdout)
    assert listed["features"] == ["tools"]
    assert listed["deliveries"][0] == "as-recorded"


def test_what_show_prints_can_be_run(project):
    shown = rehearse("show", "tools/three-rounds").stdout
    assert shown.endswith((ROOT / "scenarios/tools/three-rounds.yaml").read_text())
    project.write("copy.yaml", shown)
    assert project.rehearse("run", "--scenarios", "copy.yaml").stdout.startswith("pass  copy\n")


def test_every_built_in_scenario_fits_the_schema(validator):
    errors = {
        path.name: error.message
        for path in FILES
        for error in validator.iter_errors(yaml.load(path.read_text(), yaml.CSafeLoader))
    }
    assert errors == {}


@pytest.mark.parametrize(("old", "new"), [("result:", "reslut:"), ("must", "may"), ("title", "#")])
def test_the_schema_refuses_mistakes(validator, old, new):
    assert validator.is_valid(yaml.safe_load(PAGE))
    assert not validator.is_valid(yaml.safe_load(PAGE.replace(old, new)))
