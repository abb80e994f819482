"""Each real library gets exactly the verdicts that its baseline and the docs give it."""

import json
import subprocess

import pytest
from support.program import ROOT, rehearse

ADAPTERS = sorted(path.parent for path in ROOT.glob("adapters/*/baseline.yaml"))
NO_TOOLCHAIN = 127


@pytest.mark.parametrize("adapter", ADAPTERS, ids=lambda path: path.name)
def test_a_library_meets_its_baseline(adapter, tmp_path):
    install = subprocess.run([adapter / "run", "--install"], capture_output=True, text=True)
    if install.returncode == NO_TOOLCHAIN:
        pytest.skip(f"{adapter.name}: {install.stderr.strip()}")
    assert install.returncode == 0, install.stdout + install.stderr

    report = tmp_path / "report.json"
    options = ["-j3", "--timeout", 120, "--baseline", adapter / "baseline.yaml", "--json", report]
    rehearse("run", *options, "--", adapter / "run")
    assert json.loads(report.read_text())["summary"]["pass"] > 50

    column = [cells[-1] for cells in table(rehearse("report", report).stdout)]
    documented = table((ROOT / "docs/clients.md").read_text())
    assert column in [list(each) for each in zip(*documented, strict=True)]


def table(markdown):
    """The cells of the first table, without the line below its head."""
    lines = markdown[markdown.index("| Scenarios") :].split("\n\n")[0].split("\n")
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in [lines[0], *lines[2:]]]
