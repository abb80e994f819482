import subprocess
from collections.abc import Iterator
from pathlib import Path
from urllib.request import urlopen

import pytest

STUBS = Path(__file__).parent.parent / "stubs.yaml"


@pytest.fixture(scope="session")
def mock_url() -> Iterator[str]:
    command = ["rehearse", "serve", "--port", "0", str(STUBS)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        yield server.stdout.readline().strip()
        server.terminate()


@pytest.fixture(autouse=True)
def fresh_mock(mock_url: str, monkeypatch: pytest.MonkeyPatch) -> None:
    urlopen(f"{mock_url}/_rehearse/reset", b"").close()
    monkeypatch.setenv("ANTHROPIC_BASE_URL", mock_url)
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy")
