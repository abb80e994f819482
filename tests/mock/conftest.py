import pytest
from support.traffic import write


@pytest.fixture
def stubbed(serve, tmp_path):
    """Starts a mock that serves this text as `stubs.yaml`."""
    return lambda stubs, *arguments: serve(write(tmp_path / "stubs.yaml", stubs), *arguments)
