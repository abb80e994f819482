from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite("support")

from support.program import Server  # noqa: E402


@pytest.fixture
def serve():
    """Starts servers that stop when the test ends."""
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Server(*arguments, **options))
