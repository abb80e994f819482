"""What broke for users of other mocks and recorders. Each test names the public report."""

import gzip
import json
import time
from threading import Event

import pytest
from support.program import message, needs, rehearse
from support.traffic import (
    CALL,
    EVENT_STREAM,
    WEATHER,
    complaint,
    continued,
    events_in,
    exchange,
    read_recording,
    result,
    said,
    stream,
    text,
    tool,
    write,
    write_recording,
)
from support.upstream import CUT, Script, plain, streamed
from support.wire import Call

QUESTION = message("What is the weather in Oslo?", tools=[WEATHER])
ANSWERED = continued(QUESTION, [CALL], [result(CALL)])
STREAMING = message(stream=True)
EVENTS = stream(text("It is 4 degrees, with sleet."))
THINKING = {"type": "thinking", "thinking": "A tool knows.", "signature": "c2lnbmVkIGJ5IGhhbmQ="}


def test_a_dropped_thinking_block_fails_the_replay(replay):
    """CopilotKit/aimock#253"""
    first = QUESTION | {"thinking": {"type": "adaptive"}}
    faithful = continued(first, [THINKING, CALL], [result(CALL)])
    mock = replay((first, plain(THINKING, CALL)), (faithful, plain(text("Sleet."))))
    assert said(mock.send(faithful)) == "Sleet."
    assert "thinking" in complaint(mock.send(continued(first, [CALL], [result(CALL)])))


def test_a_tool_result_gets_its_own_reply_not_the_call_again(replay):
    """CopilotKit/aimock#164"""
    mock = replay((QUESTION, plain(CALL)), (ANSWERED, plain(text("Sleet."))))
    assert said(mock.send(ANSWERED)) == "Sleet."
    assert mock.send(QUESTION).json["content"] == [CALL]


def test_requests_with_one_user_message_do_not_overwrite_each_other(replay):
    """CopilotKit/aimock#185"""
    changes = {"model": "claude-sonnet-5", "system": "Be brief.", "tools": [WEATHER]}
    requests = {key: message(**{key: value}) for key, value in changes.items()}
    mock = replay(*((request, plain(text(key))) for key, request in requests.items()))
    for key in reversed(requests):
        assert said(mock.send(requests[key])) == key


def test_a_recording_matches_its_own_later_question_and_mixed_turn(replay):
    """CopilotKit/aimock#319"""
    later = continued(ANSWERED, "Sleet.", "And in Bergen?")
    mixed = continued(QUESTION, [CALL], [result(CALL), text("And in Bergen?")])
    mock = replay((later, plain(text("later"))), (mixed, plain(text("mixed"))))
    assert [said(mock.send(request)) for request in (mixed, later)] == ["mixed", "later"]


def test_two_clients_interleave_one_conversation(replay):
    """CopilotKit/CopilotKit#4398"""
    mock = replay((QUESTION, plain(CALL)), (ANSWERED, plain(text("Sleet."))))
    order = [QUESTION, QUESTION, ANSWERED, QUESTION, ANSWERED, ANSWERED]
    for request in order:
        assert mock.send(request).json["content"] == [
            CALL if request is QUESTION else text("Sleet.")
        ]


def test_the_recorder_relays_each_event_before_the_next_exists(record):
    """CopilotKit/aimock#172"""
    gates = [Event() for _ in EVENTS]
    recorder = record(Script([step for pair in zip(EVENTS, gates, strict=True) for step in pair]))
    with Call(recorder, STREAMING) as call:
        for sent, gate in zip(EVENTS, gates, strict=True):
            assert call.chunk() == sent
            gate.set()
        assert not call.chunks() and call.whole


def test_recorded_usage_survives_with_its_unknown_fields(replay):
    """CopilotKit/aimock#368"""
    usage = {"input_tokens": 4321, "output_tokens": 99, "cost": 0.0125}
    mock = replay((STREAMING, streamed(text("Hi."), usage=usage)))
    assert events_in(mock.send(STREAMING).body)[-2]["usage"] == usage
    assert mock.send(message()).json["usage"] == usage


def test_signatures_and_redacted_thinking_replay_exactly(replay):
    """CopilotKit/aimock#258"""
    script = streamed(THINKING, {"type": "redacted_thinking", "data": "aGlkZGVu"}, text("Hi."))
    assert replay((STREAMING, script)).send(STREAMING).body == b"".join(script.steps)


@pytest.mark.parametrize("speed", [1, 2])
def test_recorded_times_replay_with_a_speed_factor(serve, out, speed):
    """CopilotKit/aimock#223"""
    events = stream(text("Hi."))
    chunks = [[len(each), 500 + 50 * index] for index, each in enumerate(events)]
    write_recording(out, exchange(STREAMING, text("Hi."), chunks=chunks))
    mock = serve(out, "--speed", speed)
    start = time.monotonic()
    with Call(mock, STREAMING) as call:
        for sent, (_, milliseconds) in zip(events, chunks, strict=True):
            assert call.chunk() == sent
            assert time.monotonic() - start >= milliseconds / 1000 / speed


def test_a_split_inside_an_event_and_a_cut_replay_as_they_were(record, serve, out):
    """BerriAI/litellm#38136"""
    chunks = [EVENTS[0] + EVENTS[1][:9], EVENTS[1][9:40], EVENTS[1][40:] + EVENTS[2][:55]]
    recorder = record(Script([*chunks, CUT]))
    with Call(recorder, STREAMING) as call:
        assert call.chunks() == chunks and not call.whole
    recorder.stop()
    with Call(serve(out), STREAMING) as call:
        assert call.chunks() == chunks and not call.whole


def test_the_proxy_keeps_the_blank_lines_between_events(record):
    """papercomputeco/tapes#71"""
    body = b"".join(EVENTS[:2]) + b"\n: comment\r\n\r\n" + b"".join(EVENTS[2:])
    assert record(Script([body])).send(STREAMING).body == body


def test_a_request_that_lost_its_search_result_does_not_match(replay):
    """pydantic/pydantic-ai#6604"""
    searcher = {"type": "tool_search_tool_bm25_20251119", "name": "tool_search_tool_bm25"}
    first = message("Weather?", tools=[searcher, WEATHER | {"defer_loading": True}])
    references = [{"type": "tool_reference", "tool_name": "get_weather"}]
    search = [
        {"type": "server_tool_use", "id": "srvtoolu_01", "name": searcher["name"], "input": {}},
        {
            "type": "tool_search_tool_result",
            "tool_use_id": "srvtoolu_01",
            "content": {"type": "tool_search_tool_search_result", "tool_references": references},
        },
    ]
    second = continued(first, [*search, CALL], [result(CALL)])
    mock = replay((first, plain(*search, CALL)), (second, plain(text("Sleet."))))
    assert said(mock.send(second)) == "Sleet."
    for kept in ([CALL], [search[0], CALL]):
        assert mock.send(continued(first, kept, [result(CALL)])).status == 400


def test_a_mismatch_shows_the_path_and_both_values(replay):
    """cline/cline#10997"""

    def asking(kind):
        schema = {"type": "object", "properties": {"zip": {"type": kind}}}
        return message(tools=[tool("locate", input_schema=schema)])

    words = complaint(replay((asking("string"), plain(text("Hi.")))).send(asking("integer")))
    assert 'tools.0.input_schema.properties.zip.type: recorded "string", sent "integer"' in words


def test_a_stream_that_is_held_open_does_not_hang_the_recorder(record, out):
    """kevin1024/vcrpy#989"""
    recorder = record(Script([EVENTS[0], Event()]))
    with Call(recorder, STREAMING) as call:
        assert call.chunk() == EVENTS[0]
        assert recorder.stop() == 0
    [kept] = read_recording(out)
    assert kept["response"]["body"] == EVENTS[0].decode() and kept["response"]["cut"]


def test_a_gzipped_stream_is_stored_readable_and_replays(replay, out):
    """nock/nock#1212 and #2807"""
    packed = gzip.compress(b"".join(EVENTS))
    headers = {"content-type": EVENT_STREAM, "content-encoding": "gzip"}
    mock = replay((STREAMING, Script([packed[:30], packed[30:]], headers=headers)))
    assert read_recording(out)[0]["response"]["body"] == b"".join(EVENTS).decode()
    answer = mock.send(STREAMING)
    assert answer.body == b"".join(EVENTS) and "content-encoding" not in answer.headers


def test_keys_and_cookies_stay_out_whatever_their_case(replay, out):
    """andrew-blake/melcloudhome#223"""
    reply = plain(text("Hi."), headers={"Set-Cookie": "session=cookie-value-1; Secure"})
    replay((message(), reply), headers={"x-api-key": None, "X-Api-Key": "key-value-1"})
    assert "value-1" not in out.read_text() and len(read_recording(out)) == 1


def test_the_first_event_arrives_before_the_last_is_sent(serve, out):
    """mockoon/mockoon#990 and wiremock/wiremock#460"""
    events = stream(text("Hi."))
    chunks = [[len(each), time] for each, time in zip(events, [0, 100, *[1e6] * 4], strict=True)]
    write_recording(out, exchange(STREAMING, text("Hi."), chunks=chunks))
    with Call(serve(out, "--speed", 1), STREAMING) as call:
        assert [call.chunk(), call.chunk()] == events[:2]


@needs("node")
def test_node_s_own_fetch_needs_only_the_base_url(tmp_path):
    """Netflix/pollyjs#488 and nock/nock#2397"""
    stubs = write(tmp_path / "stubs.yaml", {"stubs": [{"reply": "Fetched."}]})
    program = f"""
        const headers = {{"x-api-key": "dummy", "anthropic-version": "2023-06-01"}};
        const body = JSON.stringify({json.dumps(message())});
        fetch(process.env.ANTHROPIC_BASE_URL + "/v1/messages", {{method: "POST", headers, body}})
            .then((answer) => answer.json()).then((reply) => console.log(reply.content[0].text));
    """
    assert rehearse("exec", stubs, "--", "node", "-e", program).stdout == "Fetched.\n"
