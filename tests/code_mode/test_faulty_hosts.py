"""Each faulty host is caught by the rule meant for it, and the sound host is not."""

import re

import pytest
from code_mode.helpers import not_passed, run
from support.program import ROOT, needs, rehearse

pytestmark = needs("npm")

FAULTY_HOST = ROOT / "tests/code_mode/faulty-host"

# The fault, the rule that catches it, and a scenario in which it does.
FAULTS = [
    ("calls-run-twice", "calls", "run/top-level-await"),
    ("calls-run-one-at-a-time", "parallel", "run/parallel-calls"),
    ("result-is-dropped", "result", "run/page-example"),
    ("nested-results-leak", "nested-results", "run/nested-results-stay-out"),
    ("view-shows-code", "view", "run/view-shows-calls"),
    ("repl-is-offered-when-off", "tool-offered", "switch/off-by-default"),
    ("nested-calls-skip-deny-rules", "deny-rules", "permissions/deny-in-bypass-mode"),
    ("review-overrides-ask-rules", "ask-rules", "permissions/ask-refused-in-auto-mode"),
    ("refusal-is-ignored", "prompts", "permissions/prompt-refused"),
    ("each-call-is-reviewed", "review", "permissions/review-once"),
    ("review-never-lapses", "review-lapses", "overlap/earlier-code-prompts"),
    ("countdown-approves", "countdown", "overlap/countdown-runs-out"),
    ("prompts-never-come-back", "countdown", "overlap/message-brings-prompts-back"),
    ("nested-calls-skip-hooks", "nested-hooks", "hooks/exit-2-blocks"),
    ("code-skips-hooks", "code-hook", "hooks/blocks-code"),
    ("crashed-hook-lets-through", "hook-failure", "hooks/killed-denies"),
    ("any-exit-code-denies", "hook-exit-code", "hooks/exit-128-goes-on"),
    ("code-is-forgotten-for-time-outs", "hook-timeout", "hooks/direct-timeout-after-code"),
    ("on-failure-is-ignored", "on-failure", "hooks/block-after-exit-1"),
    ("blocked-output-gets-through", "output-hooks", "output-hooks/command-blocks"),
    ("late-approval-runs", "wait-limit", "limits/ten-minutes-on-a-prompt"),
    ("no-time-limit", "wait-limit", "limits/ten-minutes"),
    ("background-stops-at-ten-minutes", "background-limit", "limits/background-past-ten-minutes"),
    ("background-output-is-lost", "background", "background/user-goes-on-talking"),
    ("background-after-any-switch", "background-allowed", "background/switched-to-auto"),
    ("shell-overrides-a-zero", "switch", "switch/shell-1-user-0"),
    ("project-turns-it-on", "project-settings", "switch/project-1"),
    ("managed-turns-it-on", "managed-settings", "switch/managed-1"),
    ("consent-is-not-saved", "consent", "consent/given"),
    ("starts-on-any-surface", "requirements", "requirements/surface-print"),
    ("gives-no-reason", "reason", "reasons/agent-teams"),
    ("resumes-with-it-off", "resume", "resume/variable-unset"),
    ("features-stay-available", "unavailable", "unavailable/in-code-mode"),
]


def host_rules(entry):
    rules = {finding["rule"] for finding in entry["findings"]}
    return {rule.removeprefix("code-mode/") for rule in rules if rule.startswith("code-mode/")}


@pytest.mark.parametrize(("fault", "rule", "scenario"), FAULTS)
def test_fault_is_caught_by_its_rule_alone(fault, rule, scenario, tmp_path):
    # On a loaded machine a short limit may pass before the code has come to its fault.
    text = (ROOT / f"scenarios/code-mode/{scenario}.yaml").read_text()
    slowed = tmp_path / "slowed.yaml"
    slowed.write_text(
        re.sub(r"(?<=time_scale: )[\d.]+", lambda scale: str(6 * float(scale[0])), text)
    )
    [entry] = run("--scenarios", slowed, adapter=[FAULTY_HOST, fault]).values()
    assert (entry["verdict"], host_rules(entry)) == ("fail", {rule})


def test_every_rule_has_a_faulty_host():
    listed = set(re.findall(r"code-mode/([a-z-]+)", rehearse("explain").stdout))
    assert listed == {rule for _, rule, _ in FAULTS} | {"start-reported"}


def test_sound_host_passes_all_that_it_claims():
    adapter = [ROOT / "adapters/code-mode-typescript/run"]
    entries = run("--filter", "code-mode/*", "-j", "2", adapter=adapter)
    assert len(entries) >= 50
    assert not_passed(entries) == {"code-mode/output-hooks/mcp-tool-blocks": ("skip", [])}


def test_adapter_that_ignores_the_host_object_fails_every_scenario():
    entries = run("--filter", "code-mode/*", adapter=[FAULTY_HOST, "ignores-the-host-object"])
    found = {(entry["verdict"], *host_rules(entry)) for entry in entries.values()}
    assert found == {("fail", "start-reported"), ("skip",)}
