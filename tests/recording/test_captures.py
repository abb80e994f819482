"""Real traffic from public projects goes through `import` and `serve`."""

import json
from collections import defaultdict

from support.program import SHARED, message, needs_shared, rehearse
from support.traffic import read_recording, write

pytestmark = needs_shared
CAPTURES = SHARED / "captures"
# What the tools in the captures need, for recorders that kept no request headers.
BETAS = {
    "computer_20250124": "computer-use-2025-01-24",
    "computer_20251124": "computer-use-2025-11-24",
    "mcp_toolset": "mcp-client-2025-11-20",
    "advisor_20260301": "advisor-tool-2026-03-01",
}


def resend(mock, request):
    headers = request["headers"]
    if "anthropic-version" not in headers:
        types = [tool.get("type") for tool in (request.get("body") or {}).get("tools", [])]
        headers = {"anthropic-beta": ",".join(BETAS[t] for t in types if t in BETAS)} | headers
    return mock.send(request.get("body"), request["path"], request["method"], headers)


def test_every_cassette_imports_and_replays(serve, tmp_path):
    cassettes = sorted((CAPTURES / "cassettes").iterdir())
    assert cassettes
    for cassette in cassettes:
        out = tmp_path / f"{cassette.name}.jsonl"
        rehearse("import", cassette, "--out", out)
        mock = serve(out)
        for each in read_recording(out):
            body = each["response"]["body"]
            assert body.startswith(("{", "event:")), cassette.name
            assert resend(mock, each["request"]).body.decode() == body, cassette.name


def test_every_stream_imports_and_replays(serve, out):
    streams = sorted((CAPTURES / "streams").glob("*.sse"))
    rehearse("import", *streams, "--out", out)
    mock = serve(out)
    changed = [s.name for s in streams if mock.send(message(stream=True)).body != s.read_bytes()]
    assert not changed


def successful_conversations():
    conversations = defaultdict(list)
    for line in (CAPTURES / "exchanges.jsonl").read_bytes().splitlines():
        exchange = json.loads(line)
        conversations[exchange["conversation"]].append(exchange)
    return [c for c in conversations.values() if all(e["response"]["status"] == 200 for e in c)]


def har_entry(exchange):
    request, response = exchange["request"], exchange["response"]
    url = "https://api.anthropic.com" + request["path"]
    posted = {"text": json.dumps(request["body"])} if request.get("body") else {}
    return {
        "request": request | {"url": url, "postData": posted, "body": None},
        "response": response | {"content": {"text": response["body"]}, "body": None},
    }


def test_every_successful_conversation_replays_with_the_recorded_bytes(serve, tmp_path, out):
    exchanges = [each for conversation in successful_conversations() for each in conversation]
    assert len(exchanges) > 1000
    har = write(tmp_path / "all.har", {"log": {"entries": list(map(har_entry, exchanges))}})
    rehearse("import", har, "--out", out)
    mock = serve(out)
    wrong = {}
    for each in exchanges:
        answer = resend(mock, each["request"])
        if answer.body.decode() != each["response"]["body"]:
            wrong[each["id"]] = answer.body[:300]
    assert not wrong
