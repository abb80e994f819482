"""No secret reaches the disk, and what is left still replays."""

import base64
import json

import pytest
from support.program import message, rehearse
from support.traffic import (
    CALL,
    WEATHER,
    continued,
    exchange,
    joined,
    read_recording,
    result,
    said,
    stream,
    text,
    write_recording,
)
from support.upstream import CUT, Script, failure, plain, streamed
from support.wire import Call

ORGANIZATION = "1b2c3d4e-1111-4222-8333-abcdefabcdef"
ZEROS = "00000000-0000-0000-0000-000000000000"
# Put together here, so that secret scanners do not take this file for a leak.
TAIL = "Zq7" * 12
CREDENTIALS = {
    "anthropic": "sk-ant-api03-" + TAIL,
    "openai": "sk-proj-" + TAIL,
    "openai-with-dashes": "sk-proj-ab-" + TAIL,
    "github": "ghp_" + TAIL,
    "aws": "AKIA" + TAIL.upper()[:16],
    "google": "AIza" + TAIL[:35],
    "slack": "xoxb-" + TAIL,
    "jwt": f"eyJ{TAIL}.eyJ{TAIL}.{TAIL}",
    "private-key": f"-----BEGIN RSA {'PRIVATE'} KEY-----\n{TAIL}\n-----END RSA PRIVATE KEY-----",
    "bearer": "Authorization: Bearer " + TAIL,
    "cookie": f"Cookie: session={TAIL}\n",
    "url": "https://maps.example/route?key=" + TAIL,
}


def encoded(organization, lead=b"\x12\x24"):
    return base64.b64encode(lead + organization.encode() + b"\xff\x00end").decode()


def readable(path):
    """The file, and each stream's deltas joined."""
    streams = [each["response"]["body"].encode() for each in read_recording(path)]
    keys = "text", "thinking", "partial_json"
    return path.read_text() + "".join(joined(body, key) for body in streams for key in keys)


def test_only_listed_headers_stay(replay, out):
    kept = {"request-id": "req_01", "retry-after": "1", "x-should-retry": "false"}
    kept["anthropic-ratelimit-tokens-remaining"] = "7000"
    reply = plain(text("Hi."), headers=kept | {"cf-ray": "1", "x-novel": "2"})
    replay((message(), reply), headers={"anthropic-beta": "files-api-2025-04-14", "x-mine": "3"})
    [line] = read_recording(out)
    assert set(line["request"]["headers"]) == {
        "anthropic-beta",
        "anthropic-version",
        "content-type",
    }
    assert line["response"]["headers"] == kept | {"content-type": "application/json"}


@pytest.mark.parametrize(
    ("sent", "received"),
    [
        ({"x-api-key": TAIL}, {}),
        ({"x-api-key": None, "authorization": "Bearer " + TAIL}, {}),
        ({"cookie": f"theme=dark; session={TAIL}"}, {}),
        ({}, {"set-cookie": f"session={TAIL}; Path=/"}),
        ({}, {"anthropic-organization-id": TAIL}),
        ({}, {"anthropic-workspace-id": TAIL}),
    ],
    ids=lambda headers: "+".join(headers),
)
def test_a_header_s_secret_is_replaced_where_it_recurs(replay, out, sent, received):
    request = message(f"Is {TAIL} mine?")
    mock = replay((request, plain(text(f"Yes, {TAIL} is."), headers=received)), headers=sent)
    assert TAIL not in out.read_text()
    assert said(mock.send(request)) == f"Yes, {TAIL} is."


def test_a_short_key_is_left_alone_in_text(replay):
    assert said(replay((message(), plain(text("A dummy.")))).send(message())) == "A dummy."


@pytest.mark.parametrize("secret", CREDENTIALS.values(), ids=CREDENTIALS)
def test_credentials_are_found_by_their_look_even_across_deltas(replay, out, secret):
    words = f"Use {secret} today."
    request = message(words, stream=True, tools=[WEATHER])
    thinking = {"type": "thinking", "thinking": words, "signature": "c2lnbmVk"}
    blocks = [thinking, text(words), CALL | {"input": {"city": words}}]
    second = continued(request, blocks, [result(CALL, words)])
    mock = replay((request, streamed(*blocks, delta_size=3)), (second, streamed(text("Done."))))
    assert "zq7zq7" not in readable(out).lower()
    rehearse("check", out)

    assert said(mock.send(second)) == "Done.", "a client that still has the secret"
    given = mock.send(request | {"stream": False}).json["content"]
    assert given[1]["text"].startswith("Use ") and given[1]["text"].endswith(" today.")
    assert said(mock.send(continued(request, given, [result(CALL, words)]))) == "Done."


def test_an_mcp_token_is_removed_and_any_other_token_replays(replay, out):
    def asking(token):
        server = {"type": "url", "url": "https://mcp.example/", "name": "files"}
        toolset = {"type": "mcp_toolset", "mcp_server_name": "files"}
        return message(mcp_servers=[server | {"authorization_token": token}], tools=[toolset])

    mock = replay((asking(TAIL), plain(text(f"It refused {TAIL}."))))
    assert TAIL not in out.read_text()
    answer = mock.send(asking("another"), headers={"anthropic-beta": "mcp-client-2025-11-20"})
    assert said(answer) == "It refused [[secret:1]]."


@pytest.mark.parametrize("field", ["api_key", "password", "Cookie", "access_token"])
def test_credential_fields_are_removed_from_inputs_and_from_json_in_results(replay, out, field):
    first = message(stream=True, tools=[WEATHER])
    call = CALL | {"input": {"login": {field: "hunter2-in"}}}
    second = continued(first, [call], [result(call, json.dumps({field: "hunter2-out"}))])
    mock = replay((first, streamed(call)), (second, streamed(text("Got hunter2-out."))))
    assert "hunter2" not in readable(out)
    assert said(mock.send(second)) == "Got hunter2-out."


def test_a_short_password_is_removed_from_json_in_a_result(replay, out):
    request = continued(message(), [CALL], [result(CALL, '{"password": "hunter2"}')])
    assert said(replay((request, plain(text("Hi.")))).send(request)) == "Hi."
    assert "hunter2" not in out.read_text()


def test_a_schema_with_a_password_property_is_not_damaged(replay, out):
    schema = {"type": "object", "properties": {"password": {"type": "string"}}}
    request = message(tools=[WEATHER | {"input_schema": schema}])
    replay((request, plain(text("Hi."))))
    assert read_recording(out)[0]["request"]["body"] == request


@pytest.mark.parametrize("words", ["your organization ({}) of", "(org: {}, model", "tenant {} of"])
def test_the_organization_id_is_removed_from_a_429(replay, out, words):
    mock = replay((message(), failure(429, "rate_limit_error", words.format(ORGANIZATION))))
    assert ORGANIZATION not in out.read_text()
    assert mock.send(message()).json["error"]["message"] == words.format(ZEROS)


@pytest.mark.parametrize("streams", [False, True])
@pytest.mark.parametrize("lead", [b"", b"\x12", b"\x12\x24"])
def test_the_organization_id_is_zeroed_inside_base64(replay, out, streams, lead):
    def blocks(organization):
        secret = encoded(organization, lead)
        page = {"url": "https://example.com/", "title": "Page"}
        found = [{"type": "web_search_result", "encrypted_content": secret, **page}]
        return [
            {"type": "thinking", "thinking": "Search.", "signature": secret},
            {"type": "redacted_thinking", "data": secret},
            {"type": "server_tool_use", "id": "srvtoolu_01", "name": "web_search", "input": {}},
            {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_01", "content": found},
        ]

    first = message(stream=streams, tools=[{"type": "web_search_20250305", "name": "web_search"}])
    reply = streamed if streams else plain
    second = continued(first, blocks(ORGANIZATION), "Thanks.")
    mock = replay((first, reply(*blocks(ORGANIZATION))), (second, reply(text("Welcome."))))
    assert encoded(ORGANIZATION, lead) not in out.read_text()
    assert mock.send(first | {"stream": False}).json["content"] == blocks(ZEROS)
    for organization in (ZEROS, ORGANIZATION):
        assert said(mock.send(continued(first, blocks(organization), "Thanks."))) == "Welcome."


def test_own_patterns_match_across_deltas_and_spare_other_events(replay, out):
    request = message("Who is CUST-123456?", stream=True)
    script = streamed(text("Hello there, CUST-123456 is Ærlig AS."), delta_size=4)
    mock = replay((request, script), arguments=["--redact", r"CUST-\d+", "--redact", "Ærlig|opus"])
    assert "123456" not in readable(out) and "rlig" not in readable(out)
    answer = mock.send(message("Who is CUST-9?", stream=True))
    assert said(answer) == "Hello there, CUST-9 is [[secret:2]] AS."
    assert answer.body.startswith(b"".join(script.steps[:5]))
    assert answer.body.endswith(b"".join(script.steps[-3:]))
    assert mock.send(message("Where is CUST-9?")).status == 400


def test_the_client_gets_the_reply_unredacted(record):
    script = streamed(text(CREDENTIALS["anthropic"]))
    assert record(script).send(message(stream=True)).body == b"".join(script.steps)


def test_a_secret_in_a_stream_that_was_cut_is_removed(record, out):
    events = stream(CALL | {"input": {"password": "hunter2-long", "more": "x" * 50}}, delta_size=9)
    recorder = record(Script([*events[:-6], CUT]))
    with Call(recorder, message(stream=True)) as call:
        assert call.chunks() == events[:-6]
    recorder.stop()
    assert "hunter2" not in readable(out)


@pytest.mark.parametrize("pattern", ["(", "x*"])
def test_a_useless_pattern_is_refused_before_anything_is_written(tmp_path, out, pattern):
    source = write_recording(tmp_path / "in.jsonl", exchange(message(), text("Hi.")))
    done = rehearse("import", source, "--out", out, "--redact", pattern, code=2)
    assert f"--redact {pattern}" in done.stderr and not out.exists()


def test_a_secret_that_is_an_object_s_key_is_removed(replay, out):
    call = CALL | {"input": {"owners": {CREDENTIALS["anthropic"]: "billing"}}}
    request = continued(message(), [call], [result(call)])
    assert said(replay((request, plain(text("Hi.")))).send(request)) == "Hi."
    assert TAIL not in out.read_text()
