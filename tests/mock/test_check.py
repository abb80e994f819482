"""`rehearse check` gives every finding for saved files."""

import json

import pytest
from support.manual import example
from support.program import ROOT, message, rehearse
from support.traffic import CALL, continued, exchange, stream, text, tool, write, write_recording

BROKEN = continued(message(tools=[tool("twice")] * 2), [CALL], "No result.")


def test_every_finding_of_a_request_has_its_line_and_rule(tmp_path):
    source = json.dumps(BROKEN, indent=2)
    path = write(tmp_path / "request.json", source)
    *findings, summary = rehearse("check", path, code=1).stdout.splitlines()
    assert summary == "files: 1, errors: 2, warnings: 0"
    lines = {each.rsplit(" ", 1)[1]: int(each.split(":")[1]) for each in findings}
    tools = source.splitlines().index('  "tools": [')
    assert 1 < lines["[pairing/result-missing]"] < tools < lines["[tools/duplicate-name]"]
    allowed = "--allow", "pairing/result-missing", "--allow", "tools/duplicate-name"
    assert "errors: 0, warnings: 2" in rehearse("check", path, *allowed).stdout


def test_a_request_s_headers_may_be_saved_with_it_or_given(tmp_path):
    wrapped = {"headers": {"anthropic-version": "1999-01-01"}, "body": message()}
    assert (
        "[headers/version]" in rehearse("check", write(tmp_path / "a.json", wrapped), code=1).stdout
    )
    path = write(tmp_path / "b.json", message())
    assert "[headers/unknown-beta]" in rehearse("check", path, "-H", "anthropic-beta: new").stdout


def test_a_stream_is_checked_for_grammar_and_for_its_end(tmp_path):
    events = stream(text("Hi."))
    path = tmp_path / "reply.sse"
    rehearse("check", write(path, b"".join(events)))
    output = rehearse("check", write(path, events[0] + events[2]), code=1).stdout
    assert "reply.sse:4" in output and "[stream/grammar]" in output and "unfinished]" in output


def test_a_recording_s_findings_name_the_exchange(tmp_path):
    path = write_recording(tmp_path / "kept.jsonl", exchange(message()), exchange(BROKEN))
    output = rehearse("check", path, code=1).stdout
    assert output.count("kept.jsonl:3: error") == 2 and "kept.jsonl:2" not in output


def test_a_folder_is_checked_to_its_end_past_an_unreadable_file(tmp_path):
    write(tmp_path / "a.json", '{"model": ')
    write(tmp_path / "b.yaml", example("mock-server.md", "Stubs", "yaml"))
    write(tmp_path / "c.yaml", example("scenario-format.md", "Scenario format", "yaml"))
    write(tmp_path / "d.json", BROKEN)
    done = rehearse("check", tmp_path, code=2)
    assert "a.json:1" in done.stderr and "files: 4, errors: 3" in done.stdout


def test_nothing_to_check_is_not_a_pass(tmp_path):
    assert "nothing to check" in rehearse("check", tmp_path, code=2).stderr
    assert "none.json" in rehearse("check", tmp_path / "none.json", code=2).stderr


def test_the_bundled_recordings_are_clean():
    assert "errors: 0, warnings: 0" in rehearse("check", ROOT / "recordings").stdout


@pytest.mark.parametrize(
    ("rule", "culprit"),
    [
        ("messages/empty-text", "{role: user, content: [{type: text, text: ''}]}"),
        (
            "pairing/result-without-call",
            "{role: user, content: [{type: tool_result, tool_use_id: a}]}",
        ),
        (
            "pairing/result-missing",
            "{role: assistant, content: [{type: tool_use, id: a, name: n, input: {}}]}",
        ),
        ("request/unknown-field", "{role: user, content: [{type: text, text: a, colour: red}]}"),
    ],
)
@pytest.mark.parametrize(
    "form", ["model: claude-opus-5\nmax_tokens: 9", "title: T\nturns: [{reply: Hi.}]\nrequest:"]
)
def test_a_line_is_right_after_two_messages_of_one_role(tmp_path, rule, culprit, form):
    plain = [
        f"{{role: {role}, content: Hi.}}"
        for role in ("user", "user", "assistant", "assistant", "user")
    ]
    indent = "  " if form.endswith(":") else ""
    lines = [
        *form.split("\n"),
        indent + "messages:",
        *(f"  - {each}" for each in [*plain, culprit, plain[0]]),
    ]
    done = rehearse("check", write(tmp_path / "request.yaml", "\n".join(lines)), code=None)
    (finding,) = [line for line in (done.stdout + done.stderr).splitlines() if f"[{rule}]" in line]
    assert f"request.yaml:{len(lines) - 1}:" in finding
