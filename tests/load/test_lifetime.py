"""Starting on a busy port, and ending on a signal."""

import signal
import subprocess
from pathlib import Path

import pytest
from support.program import PROGRAM, message, rehearse
from support.wire import PATIENCE, Call, wait_until


@pytest.fixture(params=["exec", "record"])
def wrapper(request, serve, tmp_path):
    """The arguments of a command that runs a child."""
    recording = ["--upstream", serve().url, "--out", tmp_path / "out.jsonl"]
    return [request.param, *(recording if request.param == "record" else [])]


def test_a_busy_port_is_explained(serve):
    first = serve()
    done = rehearse("serve", "--port", first.port, code=2)
    assert f"port {first.port}: the port is in use" in done.stderr and not done.stdout


def test_on_a_busy_port_no_child_starts_and_no_file_is_left(serve, wrapper, tmp_path):
    done = rehearse(*wrapper, "--port", serve().port, "--", "touch", tmp_path / "ran", code=2)
    assert "the port is in use" in done.stderr and not list(tmp_path.iterdir())


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_mock_in_mid_stall(serve, ending):
    mock = serve("--fault", "stall=1", "--stall", 3600)
    with Call(mock, message(stream=True)) as call:
        assert call.chunk()
        mock.process.send_signal(ending)
        assert mock.process.wait(PATIENCE) == 0
        call.chunks()
        assert not call.whole


def is_gone(process_id):
    try:
        return "\nState:\tZ" in Path(f"/proc/{process_id}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return True


@pytest.mark.parametrize(
    ("ending", "script"),
    [
        (signal.SIGINT, "echo child $$; exec sleep 600"),
        (signal.SIGTERM, "trap '' TERM; setsid sleep 600 & echo child $$ $!; wait"),
        (None, "setsid sleep 600 & echo child $!"),
    ],
    ids=["interrupted", "deaf-with-a-daemon", "ends-and-leaves-a-daemon"],
)
def test_no_child_outlives_the_command(wrapper, ending, script):
    command = [PROGRAM, *wrapper, "--", "sh", "-c", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        children = next(line for line in process.stdout if line.startswith("child")).split()[1:]
        if ending:
            process.send_signal(ending)
        assert process.wait(PATIENCE) == (128 + ending if ending else 0)
    wait_until(lambda: all(map(is_gone, children)))


def test_a_child_may_clean_up_on_a_signal(wrapper):
    script = "trap 'echo cleaned; exit' TERM; echo child; while :; do sleep 0.05; done"
    command = [PROGRAM, *wrapper, "--", "sh", "-c", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        next(line for line in process.stdout if line == "child\n")
        process.terminate()
        assert process.stdout.read() == "cleaned\n"
