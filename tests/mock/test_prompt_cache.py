"""Usage follows from the prefix, and a miss says what changed."""

import pytest
from support.program import message
from support.traffic import CALL, WEATHER, continued, result, text, tool

MARKER = {"cache_control": {"type": "ephemeral"}}
LONG = "A long and stable instruction. " * 200
CACHED = message([text("Read this."), text(LONG, **MARKER)], system=LONG, tools=[WEATHER])


def usage(mock, request, **options):
    """Tokens written, read, and neither."""
    counts = mock.send(request, **options).json["usage"]
    return tuple(counts[f"{kind}input_tokens"] for kind in ("cache_creation_", "cache_read_", ""))


def test_a_prefix_is_written_and_then_read_under_its_own_key(serve):
    mock = serve()
    written, read, rest = usage(mock, CACHED)
    assert written > len(LONG) // 2 and read == 0
    assert usage(mock, CACHED) == (0, written, rest)
    assert usage(mock, CACHED, headers={"x-api-key": "another"}) == (written, 0, rest)
    assert mock.journal()[1]["cache"] == {"read": written, "written": 0}
    counted = {key: value for key, value in CACHED.items() if key != "max_tokens"}
    assert mock.send(counted, "/v1/messages/count_tokens").json["input_tokens"] == written + rest


def test_stubs_have_cache_usage_too(stubbed):
    mock = stubbed({"stubs": [{"reply": "Hi."}]})
    assert usage(mock, CACHED)[0] == usage(mock, CACHED)[1] > 0


def test_a_prefix_under_the_model_s_minimum_is_not_cached(serve):
    mock = serve()
    assert usage(mock, CACHED | {"model": "claude-haiku-4-5"})[:2] == (0, 0)
    assert "minimum of 4096" in mock.journal()[0]["cache"]["miss"]


@pytest.mark.parametrize(
    ("change", "reason", "kind"),
    [
        ({"model": "claude-sonnet-5"}, "the model changed", "model_changed"),
        ({"tools": [WEATHER, tool("other")]}, "the tools changed", "tools_changed"),
        ({"system": LONG + "It is noon."}, "the system prompt", "system_changed"),
        ({"tool_choice": {"type": "any"}}, "tool_choice", "messages_changed"),
        (
            message([text("Read."), text(LONG, **MARKER)]),
            "messages.0.content.0",
            "messages_changed",
        ),
    ],
    ids=["model", "tools", "system", "tool_choice", "messages"],
)
def test_a_miss_names_the_change(serve, change, reason, kind):
    mock = serve()
    first = mock.send(CACHED | {"diagnostics": {"previous_message_id": None}}).json
    reply = mock.send(CACHED | change | {"diagnostics": {"previous_message_id": first["id"]}}).json
    assert reply["usage"]["cache_read_input_tokens"] == 0
    assert reply["diagnostics"]["cache_miss_reason"]["type"] == kind
    assert reason in mock.journal()[1]["cache"]["miss"]


def test_each_lifetime_is_counted_by_itself(serve):
    system = [text(LONG, cache_control={"type": "ephemeral", "ttl": "1h"})]
    counts = serve().send(CACHED | {"system": system}).json["usage"]
    parts = counts["cache_creation"].values()
    assert all(parts) and sum(parts) == counts["cache_creation_input_tokens"]


@pytest.mark.parametrize(("added", "hits"), [(19, True), (20, False)])
def test_the_look_back_has_twenty_positions(serve, added, hits):
    mock = serve()
    written = usage(mock, message(LONG) | MARKER)[0]
    longer = message([text(LONG), *(text(str(n)) for n in range(added))]) | MARKER
    assert usage(mock, longer)[1] == (written if hits else 0)


def test_deferred_tools_are_outside_the_prefix_until_referenced(serve):
    mock = serve()
    written = usage(mock, CACHED)[0]
    request = CACHED | {"tools": [WEATHER, tool("late", LONG, defer_loading=True)]}
    assert usage(mock, request)[:2] == (0, written)
    reference = [{"type": "tool_reference", "tool_name": "late"}]
    _, read, rest = usage(mock, continued(request, [CALL], [result(CALL, reference)]))
    assert read == written and rest > len(LONG) // 4
