"""Pace and injected faults. Only lower bounds on time are asserted."""

import time

import pytest
from support.program import message, rehearse
from support.traffic import events_in, exchange, said, text, write_recording
from support.wire import Call

STREAMING = message(stream=True)


def test_recorded_times_are_ignored_by_default(serve, tmp_path):
    kept = exchange(STREAMING, text("Hi."))
    kept["response"]["chunks"] = [[len(kept["response"]["body"]), 3_600_000]]
    assert said(serve(write_recording(tmp_path / "slow.jsonl", kept)).send(STREAMING)) == "Hi."


@pytest.mark.parametrize("streams", [False, True])
def test_a_token_rate_paces_any_reply(stubbed, streams):
    mock = stubbed({"stubs": [{"reply": "word " * 80}]}, "--tokens-per-second", 400)
    start = time.monotonic()
    assert said(mock.send(message(stream=streams))) == "word " * 80
    assert time.monotonic() - start >= 0.24


@pytest.mark.parametrize(("status", "kind"), [(429, "rate_limit_error"), (529, "overloaded_error")])
def test_a_status_fault_is_the_api_s_retryable_error(serve, status, kind):
    mock = serve("--fault", f"{status}=1")
    answer = mock.send(STREAMING)
    assert (answer.status, answer.json["error"]["type"]) == (status, kind)
    assert answer.headers["x-should-retry"] == "true" and mock.journal()[0]["fault"] == str(status)
    assert mock.send(message(max_tokens="many")).status == 400


def test_an_error_fault_comes_in_mid_stream(serve):
    mock = serve("--fault", "error=1")
    kinds = [each["type"] for each in events_in(mock.send(STREAMING).body)]
    assert (kinds[0], kinds[-1]) == ("message_start", "error") and "message_stop" not in kinds
    assert mock.send(message()).status == 529


@pytest.mark.parametrize("streams", [False, True])
def test_a_cut_drops_the_connection(serve, streams):
    with Call(serve("--fault", "cut=1"), message(stream=streams)) as call:
        assert b"message_stop" not in b"".join(call.chunks()) and not call.whole


def test_a_stall_pauses_in_mid_stream_and_then_goes_on(serve):
    with Call(serve("--fault", "stall=1", "--stall", 3600), STREAMING) as call:
        assert b"message_start" in call.chunk()
    mock = serve("--fault", "stall=1", "--stall", 0.2)
    start = time.monotonic()
    assert said(mock.send(STREAMING)) and time.monotonic() - start >= 0.2


def test_faults_follow_from_seed_conversation_and_attempt_not_from_order(serve):
    def statuses(seed, numbers):
        mock = serve("--fault", "429=0.25", "--fault", "529=0.25", "--seed", seed)
        return {n: [mock.send(message(f"Ask {n}")).status for _ in range(4)] for n in numbers}

    first = statuses(1, range(30))
    assert first == statuses(1, reversed(range(30))) != statuses(2, range(30))
    flat = sum(first.values(), [])
    assert 15 <= flat.count(429) <= 45 and 15 <= flat.count(529) <= 45
    assert any(len(set(attempts)) > 1 for attempts in first.values())


@pytest.mark.parametrize("kind", ["529", "error"])
def test_a_struck_attempt_does_not_use_up_a_reply(stubbed, kind):
    mock = stubbed({"stubs": [{"replies": list("12345678")}]}, "--fault", f"{kind}=0.5")
    answers = [mock.send(message()) for _ in range(60)]
    assert [said(answer) for answer in answers if answer.status == 200][:8] == list("12345678")


@pytest.mark.parametrize("fault", ["500=0.1", "529=2", "529=-1", "529=x", "529=", "=1"])
def test_a_bad_fault_is_explained(fault):
    assert "KIND=RATE" in rehearse("exec", "--fault", fault, "--", "true", code=2).stderr
