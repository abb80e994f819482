"""An application with one tool loop."""

import json
import os
from pathlib import Path
from urllib.request import Request, urlopen

URL = os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages"
HEADERS = {
    "x-api-key": os.environ["ANTHROPIC_API_KEY"],
    "anthropic-version": "2023-06-01",
    "content-type": "application/json",
}

request = json.loads(Path("request.json").read_text())
for expected_stop in ("tool_use", "end_turn"):
    with urlopen(Request(URL, json.dumps(request).encode(), HEADERS)) as response:
        reply = json.load(response)
    assert reply["stop_reason"] == expected_stop
    results = [
        {"type": "tool_result", "tool_use_id": block["id"], "content": "4 degrees and sleet"}
        for block in reply["content"]
        if block["type"] == "tool_use"
    ]
    request["messages"] += [
        {"role": "assistant", "content": reply["content"]},
        {"role": "user", "content": results},
    ]
