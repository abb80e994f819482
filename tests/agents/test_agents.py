"""Real coding agents are recorded in one folder and replayed in another."""

import json
import os
import select
import socket
import subprocess
from pathlib import Path

import pytest
from support.program import ROOT, needs, rehearse
from support.traffic import text
from support.upstream import Upstream, streamed

HERE = Path(__file__).parent
pytestmark = needs("npm")

MODEL = "claude-opus-5"
TASK = "Fix the bug in calc.py, then run the tests."
BUGGY = "def add(a, b):\n    return a - b\n"
FIXED = "def add(a, b):\n    return a + b\n"
TESTS = """import unittest

from calc import add


class Add(unittest.TestCase):
    def test_add(self):
        self.assertEqual(add(2, 3), 5)
"""


class Pi:
    # pi takes its base URL only from a file, and the port is known only once rehearse runs.
    script = f"""
        printf '{{"providers": {{"anthropic": {{"baseUrl": "%s"}}}}}}' "$ANTHROPIC_BASE_URL" \
            >"$HOME/models.json"
        PI_CODING_AGENT_DIR=$HOME pi --print --provider anthropic --model {MODEL} "$1"
    """
    settings = {"PI_OFFLINE": "1", "PI_SKIP_VERSION_CHECK": "1", "PI_TELEMETRY": "0"}

    @staticmethod
    def calls(path):
        return {
            "read": {"path": path},
            "edit": {"path": path, "edits": [{"oldText": "a - b", "newText": "a + b"}]},
            "bash": {"command": f"cd {Path(path).parent} && python3 -m unittest"},
        }


class Opencode:
    script = f'opencode run --model anthropic/{MODEL} "$1"'
    config = {
        "provider": {"anthropic": {"options": {"baseURL": "{env:ANTHROPIC_BASE_URL}/v1"}}},
        "share": "disabled",
    }
    settings = {
        "OPENCODE_CONFIG_CONTENT": json.dumps(config),
        "OPENCODE_DISABLE_AUTOUPDATE": "1",
        "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
        "OPENCODE_DISABLE_LSP_DOWNLOAD": "1",
        "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "npm_config_offline": "true",  # It would install its plugin package at the first start.
    }

    @staticmethod
    def calls(path):
        run = {"command": "python3 -m unittest", "workdir": str(Path(path).parent)}
        return {
            "read": {"filePath": path},
            "edit": {"filePath": path, "oldString": "a - b", "newString": "a + b"},
            "bash": run | {"description": "Run the tests"},
        }


@pytest.fixture(scope="module")
def search_path():
    """A PATH with the pinned Node and the agents, once they are installed."""
    script = 'source "$1"; use_pinned_node; install_packages "$2"; echo "$PATH"'
    command = ["bash", "-ec", script, "install", ROOT / "adapters/common-node/node.sh", HERE]
    path = subprocess.check_output(command, text=True, timeout=900).strip()
    # Install scripts are off, so opencode's program stays in the package for its platform.
    processor = "arm64" if os.uname().machine == "aarch64" else "x64"
    return f"{HERE}/node_modules/opencode-linux-{processor}/bin:{HERE}/node_modules/.bin:{path}"


@pytest.fixture
def no_other_host():
    """Proxy settings that lead to a socket which nobody may call."""
    with socket.create_server(("127.0.0.1", 0)) as trap:
        url = f"http://127.0.0.1:{trap.getsockname()[1]}"
        yield {"HTTP_PROXY": url, "HTTPS_PROXY": url, "NO_PROXY": "127.0.0.1,localhost"}
        assert not select.select([trap], [], [], 0)[0], trap.accept()[0].recv(200)


@pytest.fixture
def run(agent, search_path, no_other_host):
    """Runs the agent under rehearse, in a new project and with a new HOME."""

    def run(project, *arguments, task=TASK, code=0):
        home = project.with_name(f"home-of-{project.name}")
        home.mkdir(parents=True)
        project.mkdir()
        (project / "calc.py").write_text(BUGGY)
        (project / "test_calc.py").write_text(TESTS)
        env = {"PATH": search_path, "HOME": str(home), "ANTHROPIC_API_KEY": "dummy"}
        env |= agent.settings | no_other_host
        command = [*arguments, "--", "bash", "-ec", agent.script, "agent", task]
        return rehearse(*command, code=code, cwd=project, env=env, stdin=subprocess.DEVNULL)

    return run


def stand_in(calls):
    """An upstream that makes the calls, one a turn. A request without tools is for a title."""
    turns = [
        {"type": "tool_use", "id": f"toolu_{name}", "name": name, "input": arguments}
        for name, arguments in calls.items()
    ]
    upstream = Upstream()
    upstream.scripts.extend(map(streamed, [*turns, text("Fixed.")]))
    upstream.choose = lambda body: (
        upstream.scripts.popleft() if json.loads(body).get("tools") else streamed(text("A fix"))
    )
    return upstream


@pytest.mark.parametrize("agent", [Pi, Opencode])
def test_a_session_replays_in_another_folder(agent, run, tmp_path):
    recording, first = tmp_path / "session.jsonl", tmp_path / "first"
    with stand_in(agent.calls(str(first / "calc.py"))) as upstream:
        run(first, "record", "--upstream", upstream.url, "--out", recording)
    assert (first / "calc.py").read_text() == FIXED
    assert "Ran 1 test" in recording.read_text()
    (first / "calc.py").write_text(BUGGY)

    second = tmp_path / "elsewhere/second"
    assert "Fixed." in run(second, "exec", recording).stdout
    assert (second / "calc.py").read_text() == FIXED
    assert (first / "calc.py").read_text() == BUGGY

    third = tmp_path / "third"
    missed = run(third, "exec", recording, task="Add a subtract function.", code=1)
    assert "no stub or recording" in missed.stderr
    assert (third / "calc.py").read_text() == BUGGY
