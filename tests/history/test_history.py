"""Published bugs: the release that has one is caught, and the release that fixed it passes."""

import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import pytest
import yaml
from support.program import ROOT, needs, run_report

HERE = Path(__file__).parent
pytestmark = needs("npm")


@dataclass
class Bug:
    url: str
    adapter: str
    package: str
    buggy: str
    fixed: str
    scenario: str
    verdict: str
    rule: str
    beside: dict = field(default_factory=dict)


BUGS = {name: Bug(**bug) for name, bug in yaml.safe_load((HERE / "bugs.yaml").read_text()).items()}


@pytest.fixture(scope="module")
def node():
    """The pinned Node, once every release in package.json is installed."""
    script = 'source "$1"; use_pinned_node; install_packages "$2"; command -v node'
    command = ["bash", "-ec", script, "install", ROOT / "adapters/common-node/node.sh", HERE]
    return subprocess.check_output(command, text=True, timeout=900).strip()


def judge(bug, version, node, folder):
    """Runs the bug's scenario on a copy of its adapter whose imports lead to that release."""
    for source in (ROOT / bug.adapter).parent, ROOT / "adapters/common-node":
        ignore = shutil.ignore_patterns("node_modules")
        shutil.copytree(source, folder / source.relative_to(ROOT), ignore=ignore)
    for package, release in (bug.beside | {bug.package: version}).items():
        alias = f"{package.lstrip('@').replace('/', '-')}-{release}"
        link = folder / "node_modules" / package
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(HERE / "node_modules" / alias)
    options = ["--scenarios", ROOT / "scenarios", "--filter", bug.scenario]
    (result,) = run_report(*options, "--", node, folder / bug.adapter)["scenarios"]
    return result


@pytest.mark.parametrize("bug", BUGS.values(), ids=BUGS)
def test_the_buggy_release_is_caught(bug, node, tmp_path):
    result = judge(bug, bug.buggy, node, tmp_path)
    assert result["verdict"] == bug.verdict, result["findings"]
    assert bug.rule in [finding["rule"] for finding in result["findings"]], result["findings"]


@pytest.mark.parametrize("bug", BUGS.values(), ids=BUGS)
def test_the_fixed_release_passes(bug, node, tmp_path):
    result = judge(bug, bug.fixed, node, tmp_path)
    assert result["verdict"] == "pass", result["findings"]


def test_a_partial_fix_removes_only_its_own_findings(node, tmp_path):
    """1.3.23 stopped doubling the cache counts, but still adds the two output counts."""

    def wrong_counts(version):
        result = judge(BUGS["cache-counts-doubled"], version, node, tmp_path / version)
        return {
            finding["path"] for finding in result["findings"] if finding["rule"] == "outcome/usage"
        }

    assert "usage.cache_read_input_tokens" in wrong_counts("1.3.22")
    assert wrong_counts("1.3.23") == {"usage.output_tokens"}
