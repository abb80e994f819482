"""Runs the real program, and talks to it over real sockets."""

import http.client
import json
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("REHEARSE", ROOT / "build/rehearse")).resolve())
SHARED = ROOT.parent / "shared"
HEADERS = {
    "x-api-key": "dummy",
    "anthropic-version": "2023-06-01",
    "content-type": "application/json",
}

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="needs the public data in ../shared")


def needs(tool):
    return pytest.mark.skipif(shutil.which(tool) is None, reason=f"needs {tool}")


def rehearse(*arguments, code=0, **options):
    """Runs the program to its end, and checks its exit code unless that is None."""
    command = [PROGRAM, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert code in (None, done.returncode), done.stdout[-4000:] + done.stderr[-4000:]
    return done


def run_report(*arguments, code=None, **options):
    """The JSON report of `rehearse run`."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "report.json")
        done = rehearse("run", "--json", path, *arguments, code=code, **options)
        assert path.exists(), done.stderr
        return json.loads(path.read_text())


def message(text="Hello.", **fields):
    """The body of a small valid request."""
    user = {"role": "user", "content": text}
    return {"model": "claude-opus-5", "max_tokens": 1024, "messages": [user], **fields}


@dataclass
class Answer:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    """`rehearse serve` or `rehearse record` on a free port, as a context manager."""

    def __init__(self, *arguments, command="serve", **options):
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [PROGRAM, command, "--port", "0", *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            **options,
        )
        self.url = self.process.stdout.readline().strip()
        assert self.url.startswith("http://"), self.log
        self.port = urlsplit(self.url).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def stop(self):
        """Gives the exit code."""
        self.process.terminate()
        self.process.communicate(timeout=60)
        assert "Sanitizer" not in self.log and "runtime error" not in self.log, self.log
        return self.process.returncode

    def send(self, body=None, path="/v1/messages", method="POST", headers=None):
        """A header given as None is left out. A body that is not text or bytes is sent as JSON."""
        if body is not None and not isinstance(body, str | bytes):
            body = json.dumps(body)
        sent = {name: value for name, value in (HEADERS | (headers or {})).items() if value}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body.encode() if isinstance(body, str) else body, sent)
            response = connection.getresponse()
            received = {name.lower(): value for name, value in response.getheaders()}
            return Answer(response.status, received, response.read())
        finally:
            connection.close()

    def get(self, path, **options):
        return self.send(None, path, "GET", **options)

    def journal(self, after=0):
        return self.get(f"/_rehearse/journal?after={after}").json["requests"]
