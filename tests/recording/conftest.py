import pytest
from support.upstream import Upstream


@pytest.fixture
def upstream():
    with Upstream() as server:
        yield server


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl"


@pytest.fixture
def record(serve, upstream, out):
    """Starts a recorder in front of an upstream that will play these scripts."""

    def start(*scripts, arguments=(), **options):
        upstream.scripts.extend(scripts)
        target = ("--upstream", upstream.url, "--out", out)
        return serve(*target, *arguments, command="record", **options)

    return start


@pytest.fixture
def replay(record, serve, out):
    """Records each (request, script), and gives a mock that serves the recording."""

    def start(*pairs, arguments=(), headers=None):
        recorder = record(*(script for _, script in pairs), arguments=arguments)
        for request, script in pairs:
            assert recorder.send(request, headers=headers).status == script.status
        assert recorder.stop() == 0
        return serve(out)

    return start
