import json
from urllib.request import Request, urlopen

import anthropic
import pytest


@anthropic.beta_tool
def get_weather(city: str) -> str:
    """The current weather in a city."""
    return f"4 degrees and sleet in {city}"


def ask(question: str) -> str:
    """The application under test."""
    runner = anthropic.Anthropic().beta.messages.tool_runner(
        model="claude-opus-5",
        max_tokens=1024,
        tools=[get_weather],
        messages=[{"role": "user", "content": question}],
    )
    return "".join(block.text for block in runner.until_done().content if block.type == "text")


def test_the_tool_result_reaches_the_model():
    assert ask("How is the weather?") == "Take an umbrella."


def test_an_overload_is_retried(mock_url):
    stub = {"replies": [{"error": {"status": 529}}, "Second time lucky."]}
    headers = {"content-type": "application/json"}
    urlopen(Request(f"{mock_url}/_rehearse/stubs", json.dumps(stub).encode(), headers)).close()

    assert ask("Hello") == "Second time lucky."

    with urlopen(f"{mock_url}/_rehearse/journal") as journal:
        assert [entry["status"] for entry in json.load(journal)["requests"]] == [529, 200]


def test_an_empty_question_is_refused():
    with pytest.raises(anthropic.BadRequestError, match="empty"):
        ask("")
