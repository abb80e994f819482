"""What version 0.1.0 wrote or read still opens, and means the same."""

import shutil

import yaml
from faulty.faults.echo import DropsTextBesideCalls
from faulty.play import adapter
from support.program import ROOT, message
from support.traffic import read_recording, said

RELEASED = ROOT / "tests/released/0.1.0"


def test_a_scenario_and_its_baseline(project):
    shutil.copy(RELEASED / "baseline.yaml", project.folder)
    options = ["--scenarios", RELEASED / "scenario.yaml"]
    project.rehearse("run", *options)
    for more in ([], ["--write-baseline"]):
        project.rehearse(
            "run",
            *options,
            "--baseline",
            "baseline.yaml",
            *more,
            "--",
            *adapter(DropsTextBesideCalls),
        )
    assert yaml.safe_load(project.read("baseline.yaml")) == yaml.safe_load(
        (RELEASED / "baseline.yaml").read_text()
    )


def test_a_report(project):
    printed = project.rehearse("report", RELEASED / "report.json", "--html", "page.html").stdout
    assert (
        "- **echo/text** fails 1 scenario. Known: " in printed and "| all (1) | 1 fail |" in printed
    )
    assert "Let me look." in project.read("page.html")


def test_a_recording_and_stubs(serve):
    mock = serve(RELEASED / "recording.jsonl")
    for exchange in read_recording(RELEASED / "recording.jsonl"):
        assert mock.send(exchange["request"]["body"]).body.decode() == exchange["response"]["body"]
    assert said(serve(RELEASED / "stubs.yaml").send(message("The weather?"))) == "Let me look."
