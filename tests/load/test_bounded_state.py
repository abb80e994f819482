"""What the mock keeps is bounded, as docs/limits.md states, and the oldest goes first."""

import http.client
import json

import pytest
from support.program import HEADERS, message
from support.traffic import complaint, text

MIB = 2**20


def send_many(mock, path, body, count):
    """The last status, of requests on one connection."""
    connection = http.client.HTTPConnection("127.0.0.1", mock.port)
    for _ in range(count):
        connection.request("POST", path, json.dumps(body).encode(), HEADERS)
        response = connection.getresponse()
        response.read()
    connection.close()
    return response.status


def test_the_journal_keeps_a_thousand_requests(serve):
    mock = serve()
    assert send_many(mock, "/v1/messages", message(), 1005) == 200
    journal = mock.get("/_rehearse/journal").json
    assert journal["oldest"] == 6
    assert [entry["id"] for entry in journal["requests"]] == list(range(6, 1006))


def test_past_8_mib_the_oldest_entries_keep_only_their_summary(serve):
    mock = serve()
    assert send_many(mock, "/v1/messages", message("x" * MIB), 9) == 200
    journal = mock.journal()
    assert [entry["request"] is not None for entry in journal] == [False] * 2 + [True] * 7
    assert (journal[0]["status"], journal[0]["model"]) == (200, "claude-opus-5")


def test_ten_thousand_stubs_can_be_added(serve):
    mock = serve()
    assert send_many(mock, "/_rehearse/stubs", {"reply": "Hi."}, 10_000) == 201
    assert "10,000" in complaint(mock.send({"reply": "Hi."}, "/_rehearse/stubs"))


def test_past_256_mib_the_oldest_thread_is_forgotten(serve):
    mock = serve("--allow", "request/unknown-field")
    requests = [message(str(number), thread={"type": "create"}) for number in range(33)]
    replies = [mock.send(each | {"filler": "x" * 8 * MIB}).json for each in requests]

    def continuing(reply):
        return mock.send(message(thread={"type": "continue", "previous_message_id": reply["id"]}))

    assert b"thread_not_found" in continuing(replies[0]).body
    assert continuing(replies[-1]).status == 200


def test_past_20_000_entries_the_oldest_prefix_is_forgotten(serve):
    mock = serve()

    def cached(number):
        parts = [f"{number} " + "Long. " * 400, "b", "c", "d"]
        return message([text(part, cache_control={"type": "ephemeral"}) for part in parts])

    items = [{"custom_id": str(number), "params": cached(number)} for number in range(5001)]
    assert mock.send({"requests": items}, "/v1/messages/batches").status == 200
    kept, forgotten = (mock.send(cached(number)).json["usage"] for number in (1, 0))
    assert kept["cache_read_input_tokens"] > 0 == forgotten["cache_read_input_tokens"]


@pytest.mark.parametrize("filler", ["x" * 8 * MIB, [0] * MIB], ids=["text", "numbers"])
def test_one_thread_cannot_outgrow_256_mib(serve, filler):
    mock = serve("--allow", "request/unknown-field")
    thread = {"type": "create"}
    for turn in range(33):
        answer = mock.send(message(str(turn), thread=thread, filler=filler))
        if answer.status != 200:
            break
        thread = {"type": "continue", "previous_message_id": answer.json["id"]}
    assert turn > 8 and b"thread_not_found" in answer.body
    first = mock.send(message(thread={"type": "create"})).json
    assert mock.send(message(thread=thread | {"previous_message_id": first["id"]})).status == 200
