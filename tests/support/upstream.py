"""A scripted server for the recorder to relay to."""

import json
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.traffic import EVENT_STREAM, stream, whole_message
from support.wire import PATIENCE, framed

CUT = object()


@dataclass
class Script:
    """Each step is a chunk to send, seconds to sleep, a threading.Event to await, or CUT."""

    steps: list
    status: int = 200
    headers: dict = field(default_factory=lambda: {"content-type": EVENT_STREAM})


def streamed(*blocks, **options):
    return Script(stream(*blocks, **options))


def plain(*blocks, headers=None):
    return as_json(whole_message(*blocks), headers=headers)


def as_json(body, status=200, headers=None):
    headers = {"content-type": "application/json"} | (headers or {})
    return Script([json.dumps(body).encode()], status, headers)


def failure(status, kind, words, headers=None):
    return as_json({"type": "error", "error": {"type": kind, "message": words}}, status, headers)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            super().handle()

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.seen.append((self.path, self.headers, self.body))
        script = self.server.choose(self.body)
        if script.status:
            self.send_response_only(script.status)
            for name, value in (script.headers | {"transfer-encoding": "chunked"}).items():
                self.send_header(name, value)
            self.end_headers()
        for step in script.steps:
            if step is CUT:
                self.close_connection = True
                return
            if isinstance(step, bytes):
                self.wfile.write(framed(step))
            elif isinstance(step, float):
                time.sleep(step)
            else:
                step.wait(2 * PATIENCE)
        self.wfile.write(framed(b""))

    do_GET = do_POST


class Upstream(ThreadingHTTPServer):
    """Plays `scripts` in order, unless `choose` is replaced. Status 0 sends no head."""

    request_queue_size = 128

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.scripts = deque()
        self.seen = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def choose(self, _body):
        return self.scripts.popleft()
