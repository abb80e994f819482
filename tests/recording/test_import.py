"""`rehearse import` reads other recorders' files."""

import base64
import gzip
import json

import brotli
import pytest
import yaml
import zstandard
from support.program import HEADERS, message, rehearse
from support.traffic import (
    EVENT_STREAM,
    read_recording,
    said,
    stream,
    text,
    whole_message,
    write,
)

URL = "https://api.anthropic.com/v1/messages?beta=true"
KEY = "key-of-the-cassette"
REQUEST = message("Blåbær?", stream=True)
BODY = b"".join(stream(text("Ja, blåbær 🫐.\n")))
SENT = HEADERS | {"x-api-key": KEY}
RECEIVED = {"Content-Type": EVENT_STREAM, "Set-Cookie": "session=cookie-of-the-cassette"}


def listed(headers):
    return {name: [value] for name, value in headers.items()}


def b64(data):
    return base64.b64encode(data).decode()


def vcrpy(body=None, headers=None, url=URL):
    request = {"method": "POST", "uri": url, "headers": listed(SENT), "body": json.dumps(REQUEST)}
    response = {
        "status": {"code": 200, "message": "OK"},
        "headers": listed(RECEIVED | (headers or {})),
        "body": {"string": body or BODY.decode()},
    }
    return {"version": 1, "interactions": [{"request": request, "response": response}]}


def older_vcrpy():
    cassette = vcrpy()
    cassette["interactions"][0]["response"] = {"status_code": 200, "content": BODY.decode()}
    return cassette


def pydantic_ai():
    cassette = vcrpy()
    request = cassette["interactions"][0]["request"]
    request["parsed_body"] = json.loads(request.pop("body"))
    return cassette


def langchain():
    [entry] = vcrpy()["interactions"]
    lists = {"requests": [entry["request"]], "responses": [entry["response"]]}
    return gzip.compress(yaml.safe_dump(lists).encode())


def ruby_vcr(body):
    [entry] = vcrpy()["interactions"]
    entry["request"] |= {"method": "post", "body": {"string": json.dumps(REQUEST)}}
    entry["response"]["body"] = {"encoding": "ASCII-8BIT", **body}
    return {"http_interactions": [entry], "recorded_with": "VCR 6.3.1"}


def go_vcr():
    request = {"method": "POST", "url": URL, "headers": listed(SENT), "body": json.dumps(REQUEST)}
    response = {"status": "200 OK", "code": 200, "headers": listed(RECEIVED), "body": BODY.decode()}
    return {"version": 2, "interactions": [{"id": 0, "request": request, "response": response}]}


def har(content, headers=None):
    def pairs(given):
        return [{"name": name, "value": value} for name, value in given.items()]

    posted = {"mimeType": "application/json", "text": json.dumps(REQUEST)}
    request = {"method": "POST", "url": URL, "headers": pairs(SENT), "postData": posted}
    response = {"status": 200, "headers": pairs(RECEIVED | (headers or {})), "content": content}
    return {"log": {"version": "1.2", "entries": [{"request": request, "response": response}]}}


GZIP = {"Content-Encoding": "gzip"}
PACKED = gzip.compress(BODY)
SAMPLES = {
    "vcrpy.yaml": vcrpy(),
    "vcrpy.json": vcrpy(),
    "vcrpy-binary.yaml": vcrpy(BODY),
    "vcrpy-gzip.yaml": vcrpy(PACKED, GZIP),
    "vcrpy-brotli.yaml": vcrpy(brotli.compress(BODY), {"Content-Encoding": "br"}),
    "vcrpy-zstd.yaml": vcrpy(zstandard.compress(BODY), {"Content-Encoding": "zstd"}),
    "vcrpy-already-decoded.yaml": vcrpy(headers=GZIP),
    "vcrpy-4-httpx.yaml": older_vcrpy(),
    "pydantic-ai.yaml": pydantic_ai(),
    "langchain.yaml.gz": langchain(),
    "ruby-vcr.yml": ruby_vcr({"string": BODY.decode()}),
    "ruby-vcr-base64.yml": ruby_vcr({"base64_string": base64.encodebytes(BODY).decode()}),
    "go-vcr.yaml": go_vcr(),
    "browser.har": har({"text": BODY.decode()}, {"Content-Encoding": "br"}),
    "base64.har": har({"text": b64(BODY), "encoding": "base64"}),
    "polly.har": har(
        {"text": json.dumps([b64(PACKED[:31]), b64(PACKED[31:])]), "encoding": "base64"}, GZIP
    ),
    "polly-hex.har": har({"text": json.dumps([PACKED.hex()]), "_isBinary": True}, GZIP),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_replays_its_bytes_without_its_secrets(serve, tmp_path, out, name):
    rehearse("import", write(tmp_path / name, SAMPLES[name]), "--out", out)
    assert "of-the-cassette" not in out.read_text()
    mock = serve(out)
    assert mock.send(REQUEST).body == BODY
    assert mock.send(message("Something else.")).status == 400


def test_pydantic_ai_s_parsed_reply_is_json_again(serve, tmp_path, out):
    cassette = pydantic_ai()
    reply = whole_message(text("yes"), text("2026-01-01"), text("012"))
    cassette["interactions"][0]["response"] = {"status": {"code": 200}, "parsed_body": reply}
    rehearse("import", write(tmp_path / "in.yaml", cassette), "--out", out)
    assert serve(out).send(REQUEST | {"stream": False}).json == reply


def test_raw_streams_answer_any_request_in_order(serve, tmp_path, out):
    for words in ("one", "two"):
        write(tmp_path / f"{words}.sse", b"".join(stream(text(words))))
    rehearse("import", tmp_path, "--out", out)
    mock = serve(out)
    assert [said(mock.send(message(words))) for words in "abc"] == ["one", "two", "two"]


def test_an_exchange_without_its_request_body_answers_any(serve, tmp_path, out):
    log = har({"text": BODY.decode()})
    del log["log"]["entries"][0]["request"]["postData"]
    rehearse("import", write(tmp_path / "in.har", log), "--out", out)
    assert serve(out).send(REQUEST).body == BODY


def test_an_exchange_without_its_response_body_is_left_out(tmp_path, out):
    source = write(tmp_path / "in.har", har({"size": 0, "mimeType": "text/event-stream"}))
    assert "left out" in rehearse("import", source, "--out", out, code=2).stderr


def test_other_hosts_are_counted_and_left_out_unless_named(tmp_path, out):
    others = vcrpy(url="https://gateway.example/v1/messages")["interactions"]
    source = write(tmp_path / "in.yaml", {"interactions": vcrpy()["interactions"] + others * 2})
    assert "gateway.example left out: 2" in rehearse("import", source, "--out", out).stderr
    assert len(read_recording(out)) == 1
    assert "--force" in rehearse("import", source, "--out", out, code=2).stderr
    rehearse("import", source, "--out", out, "--force", "--host", "gateway.example")
    assert len(read_recording(out)) == 3


def test_a_gateway_s_traffic_replays_at_the_api_s_own_path(serve, tmp_path, out):
    source = write(tmp_path / "in.yaml", vcrpy(url="https://gateway.example/anthropic/v1/messages"))
    rehearse("import", source, "--out", out, "--host", "gateway.example")
    assert serve(out).send(REQUEST).body == BODY


def test_recordings_are_joined_and_compressed_and_stay_authored(serve, tmp_path, out):
    source = write(tmp_path / "in.yaml", vcrpy())
    rehearse("import", source, "--out", out, "--authored")
    both = tmp_path / "both.jsonl.zst"
    rehearse("import", out, source, "--out", both)
    with zstandard.open(both) as file:
        header, *exchanges = file.read().splitlines()
    assert json.loads(header)["origin"] == "authored" and len(exchanges) == 2
    assert serve(both).send(REQUEST).body == BODY


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("just: yaml\n", "not a cassette"),
        ("", "in.yaml"),
        ("interactions: [\n", "in.yaml:"),
        ({"interactions": []}, "found no exchange"),
        ({"interactions": [{"request": {}}]}, "no URL"),
        (vcrpy(url="https://other.example/"), "--host"),
        (vcrpy(PACKED[:10] + bytes(reversed(PACKED[10:])), GZIP), "in.yaml"),
        (ruby_vcr({"base64_string": "!!!"}), "base64"),
    ],
    ids=["yaml", "empty", "broken", "none", "no-url", "other-host", "bad-gzip", "bad-base64"],
)
def test_a_bad_file_is_named_and_nothing_is_written(tmp_path, out, content, words):
    done = rehearse("import", write(tmp_path / "in.yaml", content), "--out", out, code=2)
    assert words in done.stderr and not out.exists()


AIOHTTP_HEADERS = """
      ? &version !!python/object/new:multidict._multidict.istr
      - Anthropic-Version
      : - '2023-06-01'
      ? !!python/object/apply:multidict._multidict.istr [Anthropic-Beta]
      : [files-api-2025-04-14]
"""


def test_aiohttp_s_header_names_are_text(tmp_path, out):
    cassette = vcrpy()
    cassette["interactions"].append(vcrpy()["interactions"][0])
    for entry, mark in zip(cassette["interactions"], ("FIRST", "SECOND"), strict=True):
        entry["request"]["headers"] = mark
    content = yaml.dump(cassette).replace(" FIRST\n", AIOHTTP_HEADERS)
    content = content.replace("SECOND", "{*version : ['2023-01-01']}")
    rehearse("import", write(tmp_path / "in.yaml", content), "--out", out)
    assert [line["request"]["headers"] for line in read_recording(out)] == [
        {"anthropic-version": "2023-06-01", "anthropic-beta": "files-api-2025-04-14"},
        {"anthropic-version": "2023-01-01"},
    ]


@pytest.mark.parametrize("mark", ["REDACTED", "[FILTERED]", "<anthropic-version>", "XXXX", "***"])
def test_a_scrubbed_header_is_unknown(serve, tmp_path, out, mark):
    cassette = vcrpy(headers={"Content-Type": mark})
    cassette["interactions"][0]["request"]["headers"] = dict.fromkeys(SENT, mark)
    rehearse("import", write(tmp_path / "in.yaml", cassette), "--out", out)
    assert "errors: 0, warnings: 0" in rehearse("check", out).stdout
    assert serve(out).send(REQUEST).body == BODY


def test_in_a_folder_other_files_are_named_and_skipped(tmp_path, out):
    others = {
        "package.json": '{"name": "app"}',
        "tsconfig.json": "{ // with a comment\n}",
        "deploy.yaml": "kind: A\nresources:\n  requests: {cpu: 1}\n---\nkind: B\n",
        "empty.yml": "",
    }
    for name, content in (others | {"tide.yaml": vcrpy()}).items():
        write(tmp_path / name, content)
    done = rehearse("import", tmp_path, "--out", out)
    assert all(f"{name}:1: not a cassette" in done.stderr for name in others)
    assert len(read_recording(out)) == 1
    write(tmp_path / "torn.yaml", "interactions:\n- request: {\n")
    assert "torn.yaml:3" in rehearse("import", tmp_path, "--out", out, "--force", code=2).stderr


@pytest.mark.parametrize("body", ["**REDACTED**", '{"scrubbed": true}'])
def test_a_request_whose_body_was_replaced_is_pointed_out(tmp_path, out, body):
    cassette = vcrpy()
    cassette["interactions"][0]["request"]["body"] = body
    done = rehearse("import", write(tmp_path / "in.yaml", cassette), "--out", out)
    assert "in.yaml:2: the request's body was replaced" in done.stderr


def test_endings_in_capitals_are_the_same_endings(serve, tmp_path):
    for name in ("browser.har", "langchain.yaml.gz", "go-vcr.yaml"):
        write(tmp_path / name, SAMPLES[name]).rename(tmp_path / name.upper())
    out = tmp_path / "made/ALL.JSONL.ZST"
    assert "JSONL.ZST: 3" in rehearse("import", tmp_path, "--out", out).stderr
    assert out.read_bytes().startswith(zstandard.FRAME_HEADER)
    assert serve(out.parent).send(REQUEST).body == BODY
