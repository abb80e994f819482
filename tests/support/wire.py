"""A client that shows chunk boundaries and broken connections, which http.client hides."""

import json
import socket
import time

from support.program import HEADERS

PATIENCE = 60


def wait_until(condition):
    """Gives the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def connect(port):
    return socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)


def request_head(headers):
    fields = {"host": "127.0.0.1"} | HEADERS | headers
    lines = ["POST /v1/messages HTTP/1.1", *(f"{name}: {fields[name]}" for name in fields)]
    return ("\r\n".join(lines) + "\r\n\r\n").encode()


def framed(chunk):
    return b"%x\r\n%s\r\n" % (len(chunk), chunk)


class Call:
    """One request in flight, whose answer is read a step at a time."""

    def __init__(self, server, body, headers=None):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.socket = connect(server.port)
        self.socket.sendall(request_head(headers or {"content-length": len(data)}) + data)
        self._file = self.socket.makefile("rb")
        self.status = None
        self.whole = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()
        self.socket.close()

    def head(self):
        """The status, or 0 if the connection ended first."""
        if self.status is None:
            line = self._line()
            self.status = int(line.split()[1]) if line else 0
            while self._line().strip():
                pass
        return self.status

    def chunk(self):
        """The next chunk, or nothing at the end. `whole` then says if that was a clean one."""
        self.head()
        line = self._line()
        self.whole = line == b"0\r\n"
        return self._file.read(int(line, 16) + 2)[:-2] if line else b""

    def chunks(self):
        return list(iter(self.chunk, b""))

    def _line(self):
        try:
            return self._file.readline()
        except ConnectionResetError:
            return b""
