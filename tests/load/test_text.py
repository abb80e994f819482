"""Numbers keep their digits, files read alike however they are saved, and text stays text."""

import json
import re

import pytest
from support.program import message, rehearse
from support.traffic import (
    CALL,
    complaint,
    continued,
    exchange,
    joined,
    result,
    said,
    stream,
    text,
    write,
    write_recording,
)

WORDS = "Blåbær 🫐\n日本語\n"
BOM = "\ufeff"
SAVINGS = {
    "bom": lambda source: BOM + source,
    "crlf": lambda source: source.replace("\n", "\r\n"),
    "bom-crlf": lambda source: BOM + source.replace("\n", "\r\n"),
}
REQUEST = message("Spørsmål", stream=True)
BLOCK = "|\n      Blåbær 🫐\n      日本語\n"
LINES = [{"rehearse_recording": 1, "origin": "authored"}, exchange(REQUEST, text(WORDS))]
FILES = {
    "stubs.yaml": "stubs:\n  - when: {text: Spørsmål}\n    reply: " + BLOCK,
    "stubs.json": json.dumps({"stubs": [{"reply": WORDS}]}, indent=2, ensure_ascii=False),
    "scenario.yaml": "title: Bær\nrequest:\n  messages: [{role: user, content: Spørsmål}]\n"
    "turns:\n  - reply: " + BLOCK,
    "kept.jsonl": "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in LINES),
    "reply.sse": b"".join(stream(text(WORDS))).decode(),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_reads_as_the_clean_one_does(serve, tmp_path, name, saving):
    path = write(tmp_path / f"æ ø {name}", SAVINGS[saving](FILES[name]))
    assert said(serve(path).send(REQUEST)) == WORDS
    assert "errors: 0, warnings: 0" in rehearse("check", path).stdout


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_request_reads_as_the_clean_one_does(serve, tmp_path, saving):
    mock = serve()
    saved = SAVINGS[saving](json.dumps(message(WORDS), indent=2, ensure_ascii=False))
    assert mock.send(saved).body == mock.send(message(WORDS)).body
    assert mock.journal()[0]["request"] == message(WORDS)
    rehearse("check", write(tmp_path / "request.json", saved))


def test_text_that_is_not_utf_8_is_refused_as_such(serve, tmp_path):
    latin = json.dumps(message("Blåbær"), ensure_ascii=False).encode("latin-1")
    assert "UTF-8" in complaint(serve().send(latin))
    for name in ("request.json", "request.yaml"):
        assert "UTF-8" in rehearse("check", write(tmp_path / name, latin), code=2).stderr


def test_a_misspelt_field_of_a_request_is_named_with_the_right_one(serve):
    mock = serve()
    assert "temprature" in complaint(mock.send(message(temprature=1)))
    assert "temperature" in mock.log


@pytest.mark.parametrize("number", [2**53 + 1, 2**64, -(2**63) - 1, 10**400], ids=range(4))
def test_an_integer_of_any_size_keeps_its_digits_everywhere(serve, tmp_path, number):
    def asking(value):
        return continued(message(stream=True), [CALL | {"input": {"n": value}}], [result(CALL)])

    stub = {"when": {"turn": 2}, "reply": {"calls": [{"name": "pay", "input": {"n": number}}]}}
    origin = serve(write(tmp_path / "stubs.yaml", {"stubs": [stub]}))
    out, scenario = tmp_path / "out.jsonl", tmp_path / "made.yaml"
    recorder = serve("--upstream", origin.url, "--out", out, command="record")
    assert json.loads(joined(recorder.send(asking(number)).body, "partial_json")) == {"n": number}
    recorder.stop()
    assert origin.journal()[0]["request"] == asking(number)

    mock = serve(out)
    assert mock.send(asking(number) | {"stream": False}).json["content"][0]["input"] == {
        "n": number
    }
    assert mock.send(asking(number + 1)).status == 400
    rehearse("scenario", out, "--out", scenario)
    assert scenario.read_text().count(str(number)) == 2


HOSTILE = "a\x1b[31m\x9b2J\u202e\r\n::error::planted\n##[error]planted ##vso[task.complete]"


def assert_stays_text(output):
    assert "planted" in output
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]|^\s*::|##(vso)?\[", output, re.M)


def test_escape_sequences_and_ci_commands_stay_text_in_the_log(serve, tmp_path):
    mock = serve(write_recording(tmp_path / "kept.jsonl", exchange(message(), text("Hi."))), "-v")
    for request in (message(HOSTILE), message(model=HOSTILE), message(**{HOSTILE: 1})):
        assert mock.send(request).status == 400
    assert_stays_text(mock.log)


def test_escape_sequences_and_ci_commands_stay_text_in_check(tmp_path):
    path = write(tmp_path / "request.json", message(model=HOSTILE, **{HOSTILE: 1}))
    assert_stays_text(rehearse("check", path, code=1).stdout)
    path = write(tmp_path / "stubs.json", {"stubs": [{HOSTILE: 1}]})
    assert_stays_text(rehearse("check", path, code=2).stderr)
