"""Published bugs: the release that has one is caught, and the release that fixed it passes."""

import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from support.program import ROOT, needs, run_report

HERE = Path(__file__).parent
pytestmark = needs("npm")


@dataclass
class Bug:
    # The public report. For some, the package had the same bug as the library reported there.
    url: str
    adapter: str
    package: str
    buggy: str
    fixed: str
    scenario: str
    verdict: str
    rule: str
    # The adapter's other packages, as they are for both releases.
    beside: dict = field(default_factory=dict)


BUGS = {
    "container-not-sent-back": Bug(
        url="https://github.com/anthropics/anthropic-sdk-typescript/issues/1114",
        adapter="adapters/anthropic-typescript/adapter.ts",
        package="@anthropic-ai/sdk",
        buggy="0.110.0",
        fixed="0.117.1",
        scenario="programmatic/container-from-web-search",
        verdict="fail",
        rule="scenario/expectation",
    ),
    "paused-turn-taken-for-the-answer": Bug(
        url="https://github.com/anthropics/anthropic-sdk-python/issues/1170",
        adapter="adapters/anthropic-typescript/adapter.ts",
        package="@anthropic-ai/sdk",
        buggy="0.120.0",
        fixed="0.121.0",
        scenario="stop-reasons/pause-turn",
        verdict="warn",
        rule="loop/stopped-early",
    ),
    "cut-call-run": Bug(
        url="https://github.com/Ultimate-Multisite/superdav-ai-agent/issues/1388",
        adapter="adapters/vercel-ai/adapter.ts",
        package="ai",
        buggy="7.0.69",
        fixed="7.0.70",
        scenario="stop-reasons/max-tokens-unstreamed-call",
        verdict="fail",
        rule="dispatch/forbidden",
        beside={"@ai-sdk/anthropic": "4.0.39"},
    ),
    "error-event-lost": Bug(
        url="https://github.com/jeremychone/rust-genai/pull/245",
        adapter="tests/history/provider-0.ts",
        package="@ai-sdk/anthropic",
        buggy="0.0.33",
        fixed="0.0.34",
        scenario="errors/overloaded-mid-stream",
        verdict="fail",
        rule="outcome/error",
    ),
    "betas-replaced": Bug(
        url="https://github.com/vercel/ai/issues/10018",
        adapter="tests/history/ai-5.ts",
        package="@ai-sdk/anthropic",
        buggy="2.0.45",
        fixed="2.0.49",
        scenario="betas/beside-library-betas",
        verdict="fail",
        rule="declared/beta",
        beside={"ai": "5.0.100"},
    ),
    "cache-counts-doubled": Bug(
        url="https://github.com/langchain-ai/langchainjs/issues/10249",
        adapter="adapters/langchain/adapter.ts",
        package="@langchain/anthropic",
        buggy="1.3.22",
        fixed="1.6.6",
        scenario="usage/repeated-counts",
        verdict="fail",
        rule="outcome/usage",
        beside={"langchain": "1.6.7"},
    ),
}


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
        return {finding["path"] for finding in result["findings"]}

    assert "usage.cache_read_input_tokens" in wrong_counts("1.3.22")
    assert wrong_counts("1.3.23") == {"usage.output_tokens"}
