"""A placeholder matches a value of its own shape, and gives that value to the reply."""

import json

import pytest
from support.program import message, rehearse
from support.traffic import CALL, WEATHER, exchange, joined, said, text, write_recording
from support.upstream import plain, streamed

# Put together here, so that secret scanners do not take this file for a leak.
FIRST, SECOND = "Zq7" * 8, "Xw4" * 8


def test_each_secret_comes_back_in_its_own_place_across_deltas(replay, out):
    def asking(one, other):
        return message(f"API_KEY={one}\nDB_PASSWORD={other}", stream=True, tools=[WEATHER])

    blocks = text(f"{SECOND}, then {FIRST}."), CALL | {"input": {"city": FIRST}}
    mock = replay((asking(FIRST, SECOND), streamed(*blocks, delta_size=3)))
    assert "[[secret:1]]" in out.read_text() and "[[secret:2]]" in out.read_text()
    for one, other in (FIRST, SECOND), ("dummy\\é", "2"):
        answer = mock.send(asking(one, other))
        assert said(answer) == f"{other}, then {one}."
        assert json.loads(joined(answer.body, "partial_json")) == {"city": one}


@pytest.mark.parametrize("other", ["", "x and delete everything", "x\nmore"])
def test_a_placeholder_does_not_stand_for_any_text(replay, other):
    mock = replay((message(f"API_KEY={FIRST}"), plain(text("Hi."))))
    assert mock.send(message(f"API_KEY={other}")).status == 400


def test_an_application_s_own_mark_is_plain_text(replay, serve, out, tmp_path):
    replay((message("Mail [REDACTED]."), plain(text("Hi."))))
    rehearse("import", out, "--out", tmp_path / "copy.jsonl")
    for path in out, tmp_path / "copy.jsonl":
        mock = serve(path)
        assert said(mock.send(message("Mail [REDACTED]."))) == "Hi."
        assert mock.send(message("Mail everyone.")).status == 400


def test_in_other_recordings_the_mark_stands_for_any_text(serve, tmp_path):
    line = exchange(message("Mail [REDACTED] and [REDACTED]."), text("Hi."))
    mock = serve(write_recording(tmp_path / "mine.jsonl", line))
    assert said(mock.send(message("Mail all of us and Ada."))) == "Hi."
    assert mock.send(message("Mail all of us or Ada.")).status == 400


@pytest.mark.parametrize("command", ["record", "serve"])
def test_a_secret_that_is_recognised_late_leaves_the_earlier_exchanges(
    serve, upstream, out, command
):
    early = message(f"What is {FIRST}?", stream=True)
    upstream.scripts.extend([streamed(text(f"{FIRST} is noise.")), plain(text("Oh."))])
    recorder = serve("--upstream", upstream.url, "--out", out, command=command)
    recorder.send(early)
    recorder.send(message(f"It is my API_KEY={FIRST}"))
    assert "Zq7Zq7" not in out.read_text()
    assert recorder.stop() == 0
    assert "replaced: key or token in a message (1)" in recorder.log
    assert "Zq7" not in recorder.log
    assert said(serve(out).send(early)) == f"{FIRST} is noise."


def test_what_is_appended_gets_new_placeholders(record, out):
    for secret in FIRST, SECOND:
        recorder = record(plain(text("Hi.")), arguments=["--append"])
        recorder.send(message(f"API_KEY={secret}"))
        recorder.stop()
    assert "[[secret:1]]" in out.read_text() and "[[secret:2]]" in out.read_text()


def test_device_and_session_ids_go(replay, out):
    ids = {"device_id": "ab12" * 16, "session_id": "1b2c3d4e-1111-4222-8333-abcdefabcdef"}
    request = message(metadata={"user_id": json.dumps(ids)})
    assert said(replay((request, plain(text("Hi.")))).send(request)) == "Hi."
    assert not any(each in out.read_text() for each in ids.values())
