"""What docs/limits.md states."""

import gzip
import json
import os
import resource
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
import zstandard
from support.program import PROGRAM, message
from support.traffic import CALL, complaint, continued, result, said, text, tool, write
from support.wire import Call, framed

MIB = 2**20
# Sanitizers multiply memory, and reserve more address space than any cap allows.
IS_SANITIZED = any(mark in Path(PROGRAM).read_bytes() for mark in (b"__asan_init", b"__tsan_init"))


def refusal_under_a_cap(*arguments, mebibytes=1024):
    """The message of a refusal that took little memory and processor time."""
    cap = [] if IS_SANITIZED else ["prlimit", f"--as={mebibytes * MIB}", "--cpu=20"]
    done = subprocess.run([*cap, PROGRAM, *arguments], capture_output=True, text=True)
    assert done.returncode == 2 and "alloc" not in done.stderr, done.stderr
    return done.stderr


@pytest.mark.parametrize(("path", "size"), [("/v1/messages", 128), ("/v1/messages/batches", 256)])
def test_a_declared_size_past_the_limit_is_refused_unread(serve, path, size):
    answer = serve().send(b"", path, headers={"content-length": str(size * MIB + 1)})
    assert (answer.status, answer.json["error"]["type"]) == (413, "request_too_large")


def test_a_client_that_sends_all_of_a_large_body_gets_to_read_the_413(serve):
    mock = serve()
    assert mock.send(b" " * (128 * MIB + 1)).status == 413
    assert said(mock.send(message()))


def test_an_endless_chunked_body_is_refused(serve):
    mock = serve()
    with Call(mock, b"", {"transfer-encoding": "chunked"}) as call:
        with suppress(ConnectionError):
            for _ in range(129):
                call.socket.sendall(framed(b" " * MIB))
        assert call.head() == 413


def test_a_body_that_expands_past_the_limit_is_refused(serve):
    mock = serve()
    answer = mock.send(gzip.compress(bytes(129 * MIB), 1), headers={"content-encoding": "gzip"})
    assert answer.status == 413 and "128" in mock.log


def test_chunked_and_compressed_bodies_are_read(serve):
    mock = serve()
    body = json.dumps(message()).encode()
    gzipped = {"content-encoding": "gzip"}
    assert mock.send(gzip.compress(body), headers=gzipped).body == mock.send(body).body
    with Call(
        mock, framed(body[:9]) + framed(body[9:]) + framed(b""), {"transfer-encoding": "chunked"}
    ) as call:
        assert call.head() == 200
    assert mock.send(body, headers=gzipped).status == 400


def nested(levels):
    """A valid request with that many levels."""
    call = CALL | {"input": {"a": "HERE"}}
    body = json.dumps(continued(message(), [call], [result(call)]))
    return body.replace('"HERE"', "[" * (levels - 6) + "]" * (levels - 6))


def test_json_may_have_512_levels(serve, tmp_path):
    mock = serve()
    assert said(mock.send(nested(512)))
    for levels in (513, 1_000_000):
        assert "512" in complaint(mock.send(nested(levels)))
        assert "512" in refusal_under_a_cap("check", write(tmp_path / "deep.json", nested(levels)))
    assert mock.get("/_rehearse/journal").status == 200


def test_a_request_at_the_nesting_limit_can_be_recorded_and_replayed(serve, tmp_path):
    out = tmp_path / "out.jsonl"
    recorder = serve("--upstream", serve().url, "--out", out, command="record")
    reply = said(recorder.send(nested(512)))
    recorder.stop()
    assert said(serve(out).send(nested(512))) == reply


@pytest.mark.parametrize("opening", ["[", "{a: ", "- "])
def test_deep_yaml_is_refused(tmp_path, opening):
    assert "200" in refusal_under_a_cap("check", write(tmp_path / "deep.yaml", opening * 100_000))


@pytest.mark.parametrize("first", ["[]", "x" * 1000, "{k: v}"])
def test_yaml_aliases_that_multiply_are_refused(tmp_path, first):
    lines = [f"a0: &a0 {first}"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    assert "alias" in refusal_under_a_cap("check", write(tmp_path / "many.yaml", "\n".join(lines)))


def test_a_recording_that_expands_too_far_is_refused(tmp_path):
    path = write(tmp_path / "large.jsonl.zst", zstandard.compress(b" " * MIB) * 8192)
    assert "expand" in refusal_under_a_cap("check", path)


def test_a_file_past_a_gibibyte_is_refused_unread(tmp_path):
    path = write(tmp_path / "large.jsonl", "")
    os.truncate(path, 1024 * MIB + 1)
    assert "large.jsonl" in refusal_under_a_cap("check", path, mebibytes=256)


def test_a_pattern_is_linear_or_refused(serve):
    mock = serve()

    def add(regex):
        return mock.send({"when": {"regex": regex}, "reply": "Hit."}, "/_rehearse/stubs")

    assert "too large" in complaint(add(r"\pL{999}" * 9))
    assert add("^(a+)+$").status == 201
    assert said(mock.send(message("a" * 100_000 + "!"))) != "Hit."


def test_schemas_that_multiply_or_loop_are_answered(serve):
    def to(number):
        return {"$ref": f"#/$defs/{number}"}

    mock = serve()
    if not IS_SANITIZED:
        resource.prlimit(mock.process.pid, resource.RLIMIT_CPU, (5, 5))
    for definition in [
        lambda n: {"allOf": [to(n + 1)] * 2},
        lambda n: {"anyOf": [to(n + 1)] * 2},
        lambda n: to(0),
        lambda n: {"type": "array", "minItems": 10**9, "items": to(n + 1)},
        lambda n: {"type": "object", "minProperties": 10**9, "additionalProperties": to(n + 1)},
        lambda n: {
            "type": "array",
            "minItems": 9999,
            "items": {"type": "string", "minLength": 9999},
        },
    ]:
        definitions = {str(n): definition(n) for n in range(60)} | {"60": {"type": "string"}}
        schema = {"type": "object", "properties": {"a": to(0)}, "$defs": definitions}
        for examples in ({}, {"input_examples": [{"a": 1}]}):
            request = message("Lookup.", tools=[tool("lookup", input_schema=schema, **examples)])
            assert mock.send(request).status in (200, 400)


def test_one_rule_gives_ten_findings_at_most(serve):
    mock = serve()
    mock.send(message([text("")] * 500))
    assert [each["rule"] for each in mock.journal()[0]["findings"]] == ["messages/empty-text"] * 10
