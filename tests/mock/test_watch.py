"""The checks between exchanges warn of any application's faults, and of nothing else."""

import json
import time

import pytest
from support.program import message, rehearse
from support.traffic import CALL, WEATHER, continued, exchange, result, text, write, write_recording
from support.wire import Call, wait_until

THINKING = {"type": "thinking", "thinking": "Hm.", "signature": "c2lnbmVk"}
WORDS = text("Let me look that up for you,\r\nright now.")
QUESTION = message("Weather?", tools=[WEATHER])
CODE = {"type": "code_execution_20260120", "name": "code_execution"}
CONTAINER = {"container": {"id": "container_1", "expires_at": "2099-01-01T00:00:00Z"}}
MARKER = {"cache_control": {"type": "ephemeral"}}


@pytest.fixture
def mock_of(serve, tmp_path):
    """A mock that gives the first request this reply, and any later one a short text."""

    def start(reply, *options):
        stubs = [{"when": {"turn": 1}, "reply": reply}, {"reply": "Done with that, as asked."}]
        return serve(write(tmp_path / "stubs.json", {"stubs": stubs}), *options)

    return start


def warnings(mock, *requests, **options):
    for request in requests:
        mock.send(request, **options)
    findings = [finding for entry in mock.journal() for finding in entry["findings"]]
    assert {finding["severity"] for finding in findings} <= {"warn"}
    return [finding["rule"] for finding in findings]


ECHOES = [
    ([THINKING, WORDS, CALL], []),
    ([THINKING, text(WORDS["text"][:5]), text(WORDS["text"][5:]), CALL], []),
    ([WORDS, CALL], ["echo/thinking"]),
    ([THINKING, text(WORDS["text"].replace("\r", "")), CALL], ["echo/text"]),
    ([THINKING, WORDS, CALL | {"input": {"city": "oslo"}}], ["echo/call"]),
]


@pytest.mark.parametrize(("echo", "expected"), ECHOES)
@pytest.mark.parametrize("stream", [False, True])
def test_a_block_that_changed_in_the_echo(mock_of, echo, expected, stream):
    mock = mock_of({"content": [THINKING, WORDS, CALL]})
    first = QUESTION | {"stream": stream}
    others = [message(f"Aside {number}.") for number in range(3)]
    assert warnings(mock, first, *others, continued(first, echo, [result(CALL)])) == expected
    assert all(f"[{rule}]" in mock.log for rule in expected)


@pytest.mark.parametrize(("echo", "expected"), ECHOES)
def test_check_finds_the_same_in_a_recording(tmp_path, echo, expected):
    second = exchange(continued(QUESTION, echo, [result(CALL)]), text("Sleet."))
    path = write_recording(
        tmp_path / "loop.jsonl", exchange(QUESTION, THINKING, WORDS, CALL), second
    )
    *lines, _ = rehearse("check", path).stdout.splitlines()
    assert [(line.split(": ")[0], line.split()[-1]) for line in lines] == [
        (f"{path}:3", f"[{rule}]") for rule in expected
    ]


def test_record_warns_of_the_same_and_of_no_rule(serve, mock_of, tmp_path):
    upstream = mock_of({"content": [THINKING, WORDS, CALL]})
    recorder = serve("--upstream", upstream.url, "--out", tmp_path / "out.jsonl", command="record")
    recorder.send(QUESTION)
    assert recorder.send(continued(QUESTION, [WORDS, CALL], [result(CALL)])).status == 200
    assert recorder.send(QUESTION | {"colour": "red"}).status == 400
    assert recorder.stop() == 0
    assert "[echo/thinking]" in recorder.log and "unknown-field" not in recorder.log


@pytest.mark.parametrize(
    ("echo", "expected"),
    [
        ([WORDS], []),
        ([text("Something that a test wrote by hand.")], []),
        ([text(WORDS["text"].upper())], ["echo/text"]),
        ([text(WORDS["text"] + " (edited)")], ["echo/text"]),
    ],
)
def test_a_finished_turn_may_be_pruned_or_made_up_but_not_damaged(mock_of, echo, expected):
    mock = mock_of({"content": [THINKING, WORDS]})
    assert warnings(mock, QUESTION, continued(QUESTION, echo, "And then?")) == expected


@pytest.mark.parametrize(
    ("call_id", "expected"), [("toolu_1", []), ("toolu_01A09q90qw90lq917835lq9", ["echo/call"])]
)
def test_only_a_real_id_ties_a_reply_to_another_first_message(mock_of, call_id, expected):
    mock = mock_of({"content": [CALL | {"id": call_id}]})
    other = CALL | {"id": call_id, "input": {"city": "Rome"}}
    history = continued(message("And in Rome?", tools=[WEATHER]), [other], [result(other)])
    assert warnings(mock, QUESTION, history) == expected


def test_another_key_s_reply_is_not_compared(mock_of):
    mock = mock_of({"content": [THINKING, WORDS, CALL]})
    mock.send(QUESTION, headers={"x-api-key": "other"})
    assert warnings(mock, continued(QUESTION, [CALL], [result(CALL)])) == []


def test_a_reply_that_its_client_left_may_come_back_in_part(mock_of):
    mock = mock_of({"content": [WORDS, text("More. " * 50)]}, "--fault", "stall=1", "--stall", 0.5)
    first = QUESTION | {"stream": True}
    with Call(mock, first) as call:
        assert call.chunk()
    wait_until(mock.journal)
    assert warnings(mock, message("Meanwhile."), continued(first, [WORDS], "Stop.")) == []


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ({"container": "container_1"}, []),
        ({}, ["loop/container-dropped"]),
        ({"container": "container_2"}, ["loop/container"]),
    ],
)
def test_a_container_that_is_not_sent_back(mock_of, sent, expected):
    mock = mock_of({"content": [CALL], "message": CONTAINER})
    first = message(tools=[WEATHER, CODE])
    assert warnings(mock, first, continued(first, [CALL], [result(CALL)]) | sent) == expected


@pytest.mark.parametrize(
    ("headers", "expected"),
    [({"retry-after": 3600}, ["retry/too-soon"]), ({"retry-after-ms": 20}, []), ({}, [])],
)
def test_a_retry_before_its_time(mock_of, headers, expected):
    mock = mock_of({"error": {"status": 429}, "headers": headers})
    mock.send(QUESTION)
    time.sleep(0.03)
    assert warnings(mock, message("Another."), QUESTION) == expected
    mock.send(path="/_rehearse/reset")
    assert warnings(mock, QUESTION) == []


@pytest.mark.parametrize(
    ("stamps", "marker", "expected"),
    [
        ("123", MARKER, ["cache/prefix-changed"]),
        ("122", MARKER, []),
        ("111", MARKER, []),
        ("123", {}, []),
    ],
)
def test_a_cached_prefix_that_keeps_changing(serve, stamps, marker, expected):
    mock = serve()
    request = message("Tell me a story.")
    for stamp in stamps:
        request["system"] = [text(f"It is {stamp} o'clock. " + "Rules. " * 900, **marker)]
        request = continued(request, mock.send(request).json["content"], "Go on.")
    assert warnings(mock) == expected


def test_a_warning_shows_no_secret(mock_of):
    secret = "sk-ant-api03-" + "a1B2" * 20
    mock = mock_of({"content": [text(f"Your key is {secret}"), CALL]})
    assert warnings(mock, QUESTION, continued(QUESTION, [CALL], [result(CALL)])) == ["echo/text"]
    assert "a1B2a1B2" not in mock.log + json.dumps(mock.journal())
