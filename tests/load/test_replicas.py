"""Two replicas behind the manual's nginx configuration."""

import copy
import socket
import subprocess
from contextlib import suppress

import pytest
from support.manual import example
from support.program import message, needs
from support.traffic import CALL, WEATHER, continued, exchange, result, text, write, write_recording
from support.wire import connect, wait_until

pytestmark = needs("nginx")
QUESTION = message("Weather?", tools=[WEATHER], stream=True)
LOOP = [exchange(QUESTION, CALL), exchange(continued(QUESTION, [CALL], [result(CALL)]), text("4."))]
KEYS = [{"x-api-key": f"key-{number}"} for number in range(24)]


@pytest.fixture
def replicas(serve, tmp_path):
    path = write_recording(tmp_path / "loop.jsonl", *LOOP)
    return [serve(path), serve(path)]


def is_listening(port):
    with suppress(ConnectionRefusedError), connect(port):
        return True


@pytest.fixture
def front(replicas, tmp_path):
    """A client of nginx."""
    client = copy.copy(replicas[0])
    with socket.create_server(("127.0.0.1", 0)) as free:
        client.port = free.getsockname()[1]
    site = example("mock-server.md", "Replicas", "nginx")
    for port, server in enumerate([client, *replicas], 4010):
        site = site.replace(f":{port};", f":{server.port};")
    folders = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    site += "access_log off;" + "".join(f"{name}_temp_path {name};" for name in folders)
    settings = f"daemon off; master_process off; pid nginx.pid; events {{}} http {{{site}}}"
    path = write(tmp_path / "nginx.conf", settings)
    with subprocess.Popen(["nginx", "-e", "stderr", "-p", tmp_path, "-c", path]) as nginx:
        try:
            wait_until(lambda: is_listening(client.port))
            yield client
        finally:
            nginx.terminate()


def test_a_conversation_may_change_replica_between_turns(replicas, front):
    for keys in zip(KEYS, reversed(KEYS), strict=True):
        for key, kept in zip(keys, LOOP, strict=True):
            answer = front.send(kept["request"]["body"], headers=key)
            assert answer.body.decode() == kept["response"]["body"]
    assert all(replica.journal() for replica in replicas)
    assert front.get("/_rehearse/journal").status in (403, 404)


def test_a_thread_finds_its_replica_by_its_key(replicas, front):
    following = {"type": "continue", "previous_message_id": "msg_01"}
    for key in KEYS:
        front.send(QUESTION | {"thread": {"type": "create"}}, headers=key)
        answer = front.send(message([result(CALL)], thread=following, stream=True), headers=key)
        assert answer.body.decode() == LOOP[1]["response"]["body"]
    assert all(replica.journal() for replica in replicas)
