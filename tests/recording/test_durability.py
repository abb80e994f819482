"""A recording survives whatever ends the recorder, and is never overwritten unasked."""

import os
import resource
import signal
import sys
from threading import Event

import pytest
from support.program import message, rehearse
from support.traffic import exchange, read_recording, said, stream, text, write_recording
from support.upstream import Script, plain
from support.wire import PATIENCE, Call, wait_until


@pytest.fixture(params=["out.jsonl", "out.jsonl.zst"])
def out(request, tmp_path):
    return tmp_path / request.param


def record_one(record, words, *arguments):
    recorder = record(plain(text(words)), arguments=arguments)
    assert said(recorder.send(message(words))) == words
    assert recorder.stop() == 0


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM])
def test_finished_exchanges_survive_a_signal_in_mid_stream(record, serve, out, ending):
    recorder = record(plain(text("One.")), plain(text("Two.")), Script([stream()[0], Event()]))
    for words in ("One.", "Two."):
        recorder.send(message(words))
    with Call(recorder, message(stream=True)) as call:
        assert call.chunk()
        recorder.process.send_signal(ending)
        assert recorder.process.wait(PATIENCE) == (-9 if ending == signal.SIGKILL else 0)
        assert not call.chunks() and not call.whole
    mock = serve(out)
    assert [said(mock.send(message(words))) for words in ("One.", "Two.")] == ["One.", "Two."]


def test_a_signal_ends_a_recorder_that_still_waits_for_a_head(record, upstream):
    recorder = record(Script([Event()], status=0))
    with Call(recorder, message()):
        wait_until(lambda: upstream.seen)
        recorder.process.terminate()
        assert recorder.process.wait(PATIENCE) == 0


def test_on_a_full_disk_replies_are_relayed_and_the_file_stays_whole(record, serve, out):
    replies = ["Fits.", os.urandom(20_000).hex(), "Fits too."]
    recorder = record(*(plain(text(words)) for words in replies))
    resource.prlimit(recorder.process.pid, resource.RLIMIT_FSIZE, (8192, 8192))
    assert [said(recorder.send(message(words[:9]))) for words in replies] == replies
    assert recorder.stop() == 2 and "not recorded" in recorder.log
    mock = serve(out)
    assert [mock.send(message(words[:9])).status for words in replies] == [200, 400, 200]
    assert "unfinished" not in mock.log


def test_a_torn_last_line_is_skipped_and_can_be_appended_to(record, serve, out):
    record_one(record, "One.")
    record_one(record, "Torn.", "--append")
    out.write_bytes(out.read_bytes()[:-20])
    mock = serve(out)
    assert said(mock.send(message("One."))) == "One." and "unfinished" in mock.log
    record_one(record, "Three.", "--append")
    mock = serve(out)
    statuses = [mock.send(message(words)).status for words in ("One.", "Torn.", "Three.")]
    assert statuses == [200, 400, 200] and "unfinished" not in mock.log


def test_an_existing_file_is_replaced_only_when_forced(record, upstream, serve, out):
    record_one(record, "Old.")
    before = out.read_bytes()
    assert "--force" in rehearse("record", "--upstream", upstream.url, "--out", out, code=2).stderr
    record(arguments=["--force"]).stop()
    assert out.read_bytes() == before, "nothing was recorded, so nothing should be lost"
    record_one(record, "New.", "--force")
    mock = serve(out)
    assert [mock.send(message(words)).status for words in ("Old.", "New.")] == [400, 200]


def test_two_recorders_cannot_share_a_file(record, upstream, out):
    record()
    second = rehearse("record", "--upstream", upstream.url, "--out", out, "--append", code=2)
    assert "another process" in second.stderr


def test_captured_traffic_is_not_added_to_an_authored_file(upstream, tmp_path):
    path = write_recording(tmp_path / "mine.jsonl", exchange(message(), text("Hi.")))
    done = rehearse("record", "--upstream", upstream.url, "--out", path, "--append", code=2)
    assert "authored" in done.stderr and len(read_recording(path)) == 1


@pytest.mark.parametrize(("status", "code"), [(0, 0), (3, 1)])
def test_a_command_keeps_its_key_and_ends_the_recording(upstream, tmp_path, status, code):
    program = f"""
import os, sys, urllib.request as web
headers = {{"x-api-key": os.environ["ANTHROPIC_API_KEY"]}}
web.urlopen(web.Request(os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages", b"{{}}", headers)).read()
sys.exit({status})
"""
    upstream.scripts.append(plain(text("Hi.")))
    path = tmp_path / "new/folder/out.jsonl"
    arguments = "--upstream", upstream.url, "--out", path, "--", sys.executable, "-c", program
    rehearse("record", *arguments, code=code, env=os.environ | {"ANTHROPIC_API_KEY": "my-own"})
    assert upstream.seen[0][1]["x-api-key"] == "my-own" and len(read_recording(path)) == 1
