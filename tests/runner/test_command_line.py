"""Help, bad usage, `explain`, and the documents that the program writes."""

import re

import pytest
from support.program import ROOT, rehearse

COMMANDS = "run serve exec record import scenario check list show schema explain report"


@pytest.mark.parametrize("command", COMMANDS.split())
def test_each_command_is_listed_and_has_an_example(command):
    assert re.search(rf"^ +{command} +\w", rehearse("--help").stdout, re.MULTILINE)
    assert f"rehearse {command}" in rehearse(command, "--help").stdout.split("Example")[1]


def test_the_version_is_printed():
    assert re.fullmatch(r"rehearse \d+\.\d+\.\d+\n", rehearse("--version").stdout)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("rnu", 'did you mean "run"?'),
        ("run --fliter x", "--fliter"),
        ("run ./adapter", "./adapter"),
        ("run --filter tools/singel-call", 'did you mean "tools/single-call"?'),
        ("run --shard 3/2", "write I/N with I from 1 to N"),
        ("run --shard 0/2", "write I/N with I from 1 to N"),
        ("run -j 0", "--jobs"),
        ("run --delivery slow", "they are as-recorded, "),
        ("run --allow no/rule", 'no rule is called "no/rule"'),
        ("run --scenarios absent", "absent: no such file or folder"),
        ("run --scenarios .", "no .yaml or .json scenario is in ."),
        ("run --baseline absent.yaml", "no absent.yaml; --write-baseline creates it"),
        ("run --write-baseline", "--baseline"),
        ("run --baseline b --write-baseline --delivery crlf", "a baseline needs every delivery"),
        ("show", "ID is required"),
        ("show nothing", "`rehearse list` shows their ids"),
        ("explain echo/calller", 'did you mean "echo/caller"?'),
        ("report .", "no .json report is in ."),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(project, arguments, complaint):
    done = project.rehearse(*arguments.split(), code=2)
    assert re.fullmatch(r"rehearse: .*\n", done.stderr)
    assert complaint in done.stderr
    assert done.stdout == ""


def test_no_command_gives_help_and_exit_2():
    done = rehearse(code=2)
    assert "Usage: rehearse" in done.stdout + done.stderr


def test_a_report_that_cannot_be_written_is_exit_2(project):
    project.add(a="behave")
    assert "cannot write suite" in project.run("--html", "suite", code=2).stderr


def test_explain_gives_a_rules_reason_level_and_source():
    assert re.search(r"^dispatch/wrong-handler +fails", rehearse("explain").stdout, re.MULTILINE)
    text = rehearse("explain", "dispatch/wrong-handler").stdout
    for part in ("`toolset_name`", "level:  must", "basis:  documented", "source: https://"):
        assert part in text


@pytest.mark.parametrize(
    ("name", "command"), [("scenario.schema.json", "schema"), ("rules.md", "explain --markdown")]
)
def test_generated_documents_are_up_to_date(name, command):
    is_current = (ROOT / "docs" / name).read_text() == rehearse(*command.split()).stdout
    assert is_current, f"run: rehearse {command} > docs/{name}"
