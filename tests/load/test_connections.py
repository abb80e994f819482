"""Slow, idle and vanishing clients hold up no other request."""

import http.client
import json
import re
import resource
import socket
import struct
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from support.program import HEADERS, message
from support.traffic import said, write
from support.wire import PATIENCE, Call, connect, request_head, wait_until

CROWD = 1000
STREAMING = message(stream=True)


@pytest.fixture
def crowd():
    """Holds connections open until the test ends."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < 3 * CROWD:
        pytest.skip(f"needs {3 * CROWD} open files")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 3 * CROWD), hard))
    with ExitStack() as stack:
        yield stack.enter_context
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def with_the_usual_file_limit():
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (1024, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )


def open_files(server):
    return len(list(Path(f"/proc/{server.process.pid}/fd").iterdir()))


def test_a_thousand_paced_streams_hold_up_neither_a_request_nor_the_end(serve, crowd):
    mock = serve("--tokens-per-second", 0.001)
    for call in [crowd(Call(mock, STREAMING)) for _ in range(CROWD)]:
        assert b"message_start" in call.chunk()
    assert b"message_start" in crowd(Call(mock, STREAMING)).chunk()
    assert mock.get("/v1/models").status == 200
    assert mock.stop() == 0


def test_a_thousand_idle_connections_and_more_hold_up_nothing(serve, crowd):
    mock = serve(preexec_fn=with_the_usual_file_limit)
    for number in range(CROWD + 100):
        unfinished = [b"", b"POST /v1/mess", request_head({"content-length": 99}) + b"{"]
        crowd(connect(mock.port)).sendall(unfinished[number % 3])
    assert said(mock.send(message()))
    assert mock.stop() == 0


def test_a_client_that_stops_reading_holds_up_nothing(serve, tmp_path):
    stubs = {"stubs": [{"when": {"text": "Much"}, "reply": "x" * 2**24}, {"reply": "Hi."}]}
    mock = serve(write(tmp_path / "stubs.json", stubs))
    with Call(mock, message("Much.")) as call:
        assert call.head() == 200
        assert said(mock.send(message())) == "Hi."
        assert mock.stop() == 0


@pytest.mark.parametrize(
    "pace", [["--tokens-per-second", 50], ["--fault", "stall=1", "--stall", 3600]], ids=str
)
def test_clients_that_drop_in_mid_stream_leave_nothing_behind(serve, pace):
    mock = serve(*pace)
    before = open_files(mock)
    for number in range(40):
        with Call(mock, STREAMING) as call:
            assert call.chunk()
            call.socket.setsockopt(
                socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", number % 2, 0)
            )
    wait_until(lambda: open_files(mock) <= before)
    assert mock.get("/v1/models").status == 200


def test_requests_that_arrive_in_one_piece_are_each_answered(serve):
    with connect(serve().port) as connection:
        get = b"GET /v1/models HTTP/1.1\r\nx-api-key: dummy\r\nanthropic-version: 2023-06-01\r\n"
        connection.sendall(get + b"\r\n" + get + b"\r\n\r\n" + get + b"connection: close\r\n\r\n")
        assert re.findall(rb"HTTP/1.1 (\d+)", connection.makefile("rb").read()) == [b"200"] * 3


def test_a_refusal_leaves_the_connection_open(serve):
    connection = http.client.HTTPConnection("127.0.0.1", serve().port, timeout=PATIENCE)
    for _ in range(2):
        connection.request("POST", "/v1/messages", "{}", {"x-api-key": "dummy"})
        with connection.getresponse() as response:
            assert response.status == 400 and response.read() and not response.will_close
    connection.close()


def test_a_stub_may_ask_to_close_the_connection(serve, tmp_path):
    reply = {"error": {"status": 529}, "headers": {"connection": "close"}}
    mock = serve(write(tmp_path / "stubs.json", {"stubs": [{"reply": reply}]}))
    assert "close" in mock.send(message()).headers["connection"]


def test_garbage_ends_only_its_own_connection(serve):
    mock = serve()
    for garbage in [
        bytes(range(256)) + b"\r\n\r\n",
        b"GET /" + b"a" * 10_000 + b" HTTP/1.1\r\n\r\n",
        b"GET /" + b"a" * 8000 + b" HTTP/1.1\r\n\r\n",
        b"GET /v1/\xff%ff?&&=& HTTP/1.1\r\n\r\n",
        b"GET /v1/models HTTP/1.1\nhost: a\n\n",
        request_head({"no colon\r\na": "b"}),
        request_head({"a": "b\rc"}),
        request_head({"content-length": -1}),
        request_head({"transfer-encoding": "chunked"}) + b"zz\r\n",
        request_head({"content-length": 2, "anthropic-beta": "æ"}).replace(b"\xc3", b"") + b"{}",
    ]:
        with connect(mock.port) as connection:
            connection.sendall(garbage)
            assert connection.recv(12).startswith(b"HTTP/1.1 4"), garbage[:40]
    assert said(mock.send(message())) and mock.journal()


def test_requests_reloads_resets_and_journal_reads_run_side_by_side(serve, tmp_path):
    path = write(tmp_path / "stubs.yaml", {"stubs": [{"reply": "Hi."}]})
    mock = serve(path)
    cached = message("Long. " * 500, cache_control={"type": "ephemeral"}, thread={"type": "create"})
    batch = {"requests": [{"custom_id": "a", "params": message()}]}
    jobs = [
        lambda: mock.send(cached).status == 200,
        lambda: said(mock.send(STREAMING)) == "Hi.",
        lambda: mock.send(batch, "/v1/messages/batches").status == 200,
        lambda: mock.send({"replies": ["Hi."] * 2}, "/_rehearse/stubs").status == 201,
        lambda: mock.send(path="/_rehearse/reset").status == 200,
        lambda: mock.get("/_rehearse/journal").status == 200,
    ]

    def repeat(job):
        assert job()
        while mock.log.count("reloaded") < 3:
            assert job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        outcomes = pool.map(repeat, jobs, timeout=PATIENCE)
        for edit in range(3):
            write(path, "stubs: [{reply: Hi.}]" + "\n" * edit)
            wait_until(lambda edit=edit: mock.log.count("reloaded") > edit)
        assert len(list(outcomes)) == len(jobs)


@pytest.mark.parametrize("method", ["DELETE", "POST", "PUT", "PATCH", "OPTIONS", "HEAD", "GET"])
def test_a_request_without_a_length_has_no_body(serve, method):
    connection = http.client.HTTPConnection("127.0.0.1", serve().port, timeout=10)
    connection.putrequest(method, "/v1/messages/batches/msgbatch_1/cancel")
    connection.endheaders()
    connection.getresponse().read()
    first_socket = connection.sock
    connection.request("GET", "/v1/models", headers=HEADERS)
    assert connection.getresponse().status == 200
    assert connection.sock is first_socket
    connection.close()


def test_a_head_may_arrive_in_any_pieces_and_keeps_its_escapes(serve):
    mock = serve()
    body = json.dumps(message()).encode()
    padding = {f"x-filler-{number}": "x" * 300 for number in range(40)}
    data = (
        request_head(padding | {"anthropic-beta": "a%2Bb%0A", "content-length": len(body)}) + body
    )
    with connect(mock.port) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for cut in range(len(data) - len(body) - 5, len(data) - len(body) + 2):
            connection.sendall(data[:cut])
            time.sleep(0.01)
            connection.sendall(data[cut:])
            response = http.client.HTTPResponse(connection)
            response.begin()
            assert response.status == 200 and response.read()
    assert mock.journal()[-1]["betas"] == ["a%2Bb%0A"]
