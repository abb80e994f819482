"""Which recording answers, and what happens when none does."""

import pytest
from support.manual import example
from support.program import ROOT, message, rehearse
from support.traffic import (
    CALL,
    WEATHER,
    answered,
    complaint,
    continued,
    events_in,
    exchange,
    joined,
    read_recording,
    result,
    said,
    text,
    write,
    write_recording,
)
from support.upstream import Upstream, failure, plain

QUESTION = message("Weather?", tools=[WEATHER], system="Be brief.")
ANSWERED = continued(QUESTION, [CALL], [result(CALL)])
THREADS = {"anthropic-beta": "message-threads-2026-08-12"}


@pytest.fixture
def path(tmp_path):
    return write_recording(
        tmp_path / "loop.jsonl", exchange(QUESTION, CALL), exchange(ANSWERED, text("Sleet."))
    )


def test_spelling_does_not_count(serve, path):
    mock = serve(path)
    marker = {"cache_control": {"type": "ephemeral"}}
    echo = [CALL | {"caller": {"type": "direct"}}]
    for request in [
        dict(reversed(ANSWERED.items())),
        ANSWERED | {"system": [text("Be brief.", **marker)]},
        ANSWERED | {"tools": [WEATHER | {"type": "custom", "cache_control": None}]},
        ANSWERED | {"tool_choice": {"type": "auto"}, "max_tokens": 5, "stream": True},
        continued(QUESTION, echo, [result(CALL, [text("4 degrees")], is_error=False, **marker)]),
    ]:
        assert said(mock.send(request, "/v1/messages?beta=true")) == "Sleet.", request


def test_a_miss_is_final_and_names_the_nearest_recording_and_first_difference(serve, path):
    mock = serve(path)
    for place, request in {
        "model": ANSWERED | {"model": "claude-sonnet-5"},
        "system.0.text": ANSWERED | {"system": "Be long."},
        "tools.0.description": ANSWERED | {"tools": [WEATHER | {"description": "Other."}]},
        "tool_choice": ANSWERED | {"tool_choice": {"type": "none"}},
        "stop_sequences": ANSWERED | {"stop_sequences": ["END"]},
        "messages.2.content.0.content.0.text": continued(QUESTION, [CALL], [result(CALL, "5")]),
        "messages.2.content.0.is_error": continued(QUESTION, [CALL], [result(CALL, is_error=True)]),
    }.items():
        answer = mock.send(request)
        assert f"loop.jsonl:3. It first differs at {place}:" in complaint(answer)
        assert answer.headers["x-should-retry"] == "false"


def test_generate_answers_only_the_misses(serve, path):
    mock = serve(path, "--generate")
    assert said(mock.send(ANSWERED)) == "Sleet." and "generated" in said(mock.send(message()))


def test_one_request_recorded_twice_replays_in_order_for_each_key(serve, path):
    mock = serve(write_recording(path, *(exchange(message(), text(words)) for words in "12")))
    replies = [said(mock.send(message(), headers={"x-api-key": key})) for key in "abaab"]
    assert replies == list("11222")
    mock.send(path="/_rehearse/reset")
    assert said(mock.send(message(), headers={"x-api-key": "a"})) == "1"


def test_other_fields_choose_among_matches(serve, path):
    requests = [message(max_tokens=5), message(max_tokens=6), message(max_tokens=6, stream=True)]
    write_recording(path, *(exchange(each, text(str(each))) for each in requests))
    mock = serve(path)
    assert all(said(mock.send(each)) == str(each) for each in reversed(requests))


def test_a_reply_is_converted_to_a_stream(serve, path):
    body = serve(path).send(QUESTION | {"stream": True}).body
    assert joined(body, "partial_json") == '{"city":"Oslo"}'
    assert joined(body, "stop_reason") == "tool_use" and events_in(body)[0]["message"]["id"]


def test_only_misses_go_upstream_and_only_once(serve, path, tmp_path):
    out = tmp_path / "new.jsonl"
    with Upstream() as upstream:
        upstream.scripts.append(plain(text("Fresh.")))
        for _ in range(2):
            mock = serve(path, "--upstream", upstream.url, "--out", out)
            assert said(mock.send(ANSWERED)) == "Sleet."
            assert mock.send(message(max_tokens="many")).status == 400
            assert mock.get("/favicon.ico").status == 404
            assert [said(mock.send(message())) for _ in range(2)] == ["Fresh."] * 2
            assert mock.stop() == 0
        assert len(upstream.seen) == len(read_recording(out)) == 1


def test_the_journal_shows_a_reply_that_came_from_upstream(serve, tmp_path):
    mock = serve("--upstream", serve().url, "--out", tmp_path / "new.jsonl")
    reply = mock.send(message()).json
    [entry] = mock.journal()
    assert (entry["source"], entry["response"]) == ("upstream", reply)


def test_count_tokens_goes_upstream_when_no_recording_has_it(serve, tmp_path):
    upstream = serve()
    mock = serve("--upstream", upstream.url, "--out", tmp_path / "new.jsonl")
    request = {"model": "claude-opus-5", "messages": message()["messages"]}
    assert mock.send(request, "/v1/messages/count_tokens").status == 200
    assert len(upstream.journal()) == 1


def test_threads_are_refused_with_an_upstream(serve, tmp_path):
    mock = serve("--upstream", serve().url, "--out", tmp_path / "new.jsonl")
    answer = mock.send(message(thread={"type": "create"}), headers=THREADS)
    assert answer.json["error"]["details"]["error_code"] == "thread_unsupported_request"


def continuing(reply, content):
    return message(content, thread={"type": "continue", "previous_message_id": reply["id"]})


def test_a_thread_matches_a_recording_of_the_whole_history(serve, path):
    mock = serve(path)
    reply = mock.send(QUESTION | {"thread": {"type": "create"}}, headers=THREADS).json
    assert said(mock.send(continuing(reply, [result(CALL)]), headers=THREADS)) == "Sleet."


def test_a_thread_is_judged_whole_and_belongs_to_its_key(serve):
    mock = serve()
    reply = mock.send(QUESTION | {"thread": {"type": "create"}}, headers=THREADS).json
    answer = mock.send(continuing(reply, "No result."), headers=THREADS)
    assert answer.headers["rehearse-rule"] == "pairing/result-missing"
    request = continuing(reply, [result(reply["content"][-1])])
    answer = mock.send(request, headers=THREADS | {"x-api-key": "another"})
    assert answer.json["error"]["details"]["error_code"] == "thread_not_found"
    assert "4 degrees" in said(mock.send(request, headers=THREADS))
    assert mock.journal()[-1]["visible_tools"] == ["get_weather"]


def test_two_threads_whose_recorded_replies_share_an_id_stay_apart(serve, path):
    """Scrubbed and authored recordings often give every message the same id."""
    other = message("Hello.")
    write_recording(path, *read_recording(path), exchange(other, text("Hi.")))
    mock = serve(path)
    create = {"thread": {"type": "create"}}
    reply = mock.send(QUESTION | create, headers=THREADS).json
    mock.send(other | create, headers=THREADS)
    assert said(mock.send(continuing(reply, [result(CALL)]), headers=THREADS)) == "Sleet."


def test_a_scenario_is_served_turn_by_turn(serve, tmp_path):
    scenario = example("scenario-format.md", "Scenario format", "yaml")
    mock = serve(write(tmp_path / "weather.yaml", scenario))
    question = message("What is the weather in Oslo?", tools=[WEATHER])
    second = answered(question, mock.send(question).json)
    assert said(mock.send(second)) == "It is 4 degrees, with sleet."
    assert "first_text" in complaint(mock.send(message()))


def test_the_bundled_scenarios_and_recordings_can_all_be_served(serve):
    mock = serve(ROOT / "recordings", ROOT / "scenarios")
    first = read_recording(ROOT / "recordings/tool-loop.jsonl")[0]["request"]
    assert mock.send(first["body"], headers=first["headers"]).status == 200


def test_an_empty_stream_file_is_refused(tmp_path):
    assert "a.sse" in rehearse("exec", write(tmp_path / "a.sse", ""), "--", "true", code=2).stderr


def test_a_retry_after_an_upstream_failure_goes_upstream(serve, tmp_path):
    with Upstream() as upstream:
        upstream.scripts.extend([failure(529, "overloaded_error", "Busy"), plain(text("Now."))])
        mock = serve("--upstream", upstream.url, "--out", tmp_path / "new.jsonl")
        assert [mock.send(message()).status for _ in range(2)] == [529, 200]


@pytest.mark.parametrize("number", [2**53, -(2**53) - 2, 2**63, 2**64 - 2, 2**64, 10**30])
def test_neighbouring_integers_differ_at_any_size(serve, tmp_path, number):
    def asking(value):
        call = CALL | {"input": {"id": value}}
        return continued(QUESTION, [call], [result(call)])

    mock = serve(write_recording(tmp_path / "big.jsonl", exchange(asking(number), text("Found."))))
    assert said(mock.send(asking(number))) == "Found."
    assert f"sent {number + 1}" in complaint(mock.send(asking(number + 1)))
