"""`rehearse exec` judges a whole application by its HTTP alone."""

import json
import os
import sys

import pytest
from support.program import HEADERS, message, rehearse
from support.traffic import CALL, continued, events_in, joined, result, text, tool, write

CLIENT = """
import json, os, sys, urllib.error, urllib.request as web
for headers, body in json.load(sys.stdin):
    url = os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages?beta=true"
    headers["x-api-key"] = os.environ["ANTHROPIC_API_KEY"]
    try:
        print(web.urlopen(web.Request(url, json.dumps(body).encode(), headers)).read().decode())
    except urllib.error.HTTPError as error:
        print(error.code)
"""
UNANSWERED = continued(message(), [CALL], "No result.")


def application(requests, *arguments, headers=None, code=0):
    """Sends the requests, and exits with 0 whatever their answers."""
    script = json.dumps([[HEADERS | (headers or {}), request] for request in requests])
    return rehearse("exec", *arguments, "--", sys.executable, "-c", CLIENT, input=script, code=code)


def test_a_refusal_fails_a_command_that_swallowed_it():
    done = application([message(), UNANSWERED], code=1)
    assert "1 of 2 requests" in done.stderr and "pairing/result-missing" in done.stderr
    application([UNANSWERED], "--allow", "pairing/result-missing")


def test_a_changed_echo_only_warns(tmp_path):
    path = write(
        tmp_path / "stubs.yaml", {"stubs": [{"reply": {"content": [CALL]}}, {"reply": "Done."}]}
    )
    changed = CALL | {"input": {}}
    assert (
        "[echo/call]"
        in application([message(), continued(message(), [changed], [result(CALL)])], path).stderr
    )


def test_a_miss_fails_but_scripted_errors_and_faults_do_not(tmp_path):
    stubs = {"stubs": [{"when": {"text": "Hello"}, "reply": {"error": {"status": 400}}}]}
    path = write(tmp_path / "stubs.yaml", stubs)
    assert "replay/no-match" in application([message("Other.")], path, code=1).stderr
    assert application([message()], path).stdout == "400\n"
    assert application([message()], "--fault", "529=1").stdout == "529\n"


@pytest.mark.parametrize("script", ["exit 7", "kill -9 $$"])
def test_a_failed_command_fails(script):
    assert "failed with status" in rehearse("exec", "--", "sh", "-c", script, code=1).stderr


def test_a_missing_command_is_bad_usage():
    assert "no-such-command" in rehearse("exec", "--", "no-such-command", code=2).stderr
    assert "after --" in rehearse("exec", code=2).stderr


def test_a_command_that_sends_nothing_is_pointed_out():
    assert "no request reached the mock" in rehearse("exec", "--", "true").stderr


def test_the_user_s_own_credentials_are_withheld():
    own = {
        "ANTHROPIC_API_KEY": "my-own-key-0123",
        "ANTHROPIC_AUTH_TOKEN": "my-own-token",
        "ANTHROPIC_BASE_URL": "my-own-url",
        "COPY": "key=my-own-key-0123",
    }
    kept = {"ANTHROPIC_MODEL": "claude-opus-5", "OTHER": "kept", "PATH": os.environ["PATH"]}
    output = rehearse("exec", "--", "env", env=own | kept).stdout
    given = dict(line.split("=", 1) for line in output.splitlines())
    assert "my-own" not in output and given.items() >= kept.items()
    assert (
        given["ANTHROPIC_BASE_URL"].startswith("http://127.0.0.1:") and given["ANTHROPIC_API_KEY"]
    )


def test_cloud_clients_are_pointed_at_the_mock():
    platforms = ["BEDROCK", "BEDROCK_MANTLE", "VERTEX", "FOUNDRY", "AWS", "GOOGLE_CLOUD"]
    urls = [f"ANTHROPIC_{each}_BASE_URL" for each in platforms] + [
        "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"
    ]
    own = {
        "ANTHROPIC_BEDROCK_BASE_URL": "my-own-url",
        "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": "my-own-url",
        "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": "true",
        "AWS_BEARER_TOKEN_BEDROCK": "my-own-token-0123",
        "ANTHROPIC_FOUNDRY_API_KEY": "my-own-key-0123",
        "PATH": os.environ["PATH"],
    }
    output = rehearse("exec", "--", "env", env=own).stdout
    given = dict(line.split("=", 1) for line in output.splitlines())
    assert {given[name].removesuffix("/v1") for name in urls} == {given["ANTHROPIC_BASE_URL"]}
    assert (
        given["AWS_BEARER_TOKEN_BEDROCK"]
        == given["ANTHROPIC_FOUNDRY_API_KEY"]
        == given["ANTHROPIC_API_KEY"]
    )
    assert "my-own" not in output and given["AWS_IGNORE_CONFIGURED_ENDPOINT_URLS"] == "false"


def test_requests_shaped_like_claude_code_s_are_served(tmp_path):
    betas = [
        "claude-code-20250219",
        "interleaved-thinking-2025-05-14",
        "context-management-2025-06-27",
        "per-turn-control-2026-07-01",
        "mid-conversation-tool-changes-2026-07-01",
        "thinking-token-count-2026-05-13",
        "advanced-tool-use-2025-11-20",
        "effort-2025-11-24",
    ]
    headers = {"anthropic-beta": ",".join(betas), "x-app": "cli"}
    marker = {"cache_control": {"type": "ephemeral"}}
    question = {"role": "user", "content": [text("A reminder."), text("Read notes.txt")]}
    note = {"role": "system", "output_config": {"effort": "high"}}
    first = message(
        max_tokens=128000,
        stream=True,
        messages=[question, note | {"content": [text("It is Monday.", **marker)]}],
        system=[text("Billing."), text("Identity.", **marker), text("Rules. " * 2000, **marker)],
        tools=[tool("Read"), tool("Bash"), tool("Later", defer_loading=True)],
        metadata={"user_id": '{"device_id":"0","session_id":"1"}'},
        thinking={"type": "adaptive"},
        context_management={"edits": [{"type": "clear_thinking_20251015", "keep": "all"}]},
        output_config={"effort": "high"},
    )
    call = CALL | {"name": "Read", "input": {"file_path": "/notes.txt"}}
    moved = first | {"messages": [question, note | {"content": "It is Monday."}]}
    second = continued(moved, [call], [result(call, "1\tmarker", **marker)])
    stubs = """
    stubs:
      - {when: {text: notes.txt}, reply: {calls: [{name: Read, input: {file_path: /notes.txt}}]}}
      - {when: {result: marker}, reply: It says marker.}
    """
    path = write(tmp_path / "stubs.yaml", stubs)
    for files, ending in [((), "marker"), ((path,), "It says marker.")]:
        output = application([first, second], *files, headers=headers).stdout.encode()
        assert b'"name":"Read"' in output and ending in joined(output, "text")
        assert joined(output, "stop_reason") == "tool_use" + "end_turn"
        assert events_in(output)[-2]["usage"]["cache_read_input_tokens"] > 3500
