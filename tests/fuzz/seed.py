"""Writes each fuzzer's first inputs, and a dictionary, from the project's own files."""

import base64
import gzip
import json
import re
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
URL = "https://api.anthropic.com/v1/messages"


def cassettes(request, stream):
    packed = gzip.compress(stream.encode())
    sent = {"method": "POST", "uri": URL, "body": request, "headers": {"x-api-key": ["dummy-key"]}}
    vcrpy = {"status": {"code": 200}, "body": {"string": packed}}
    ruby = {"status": {"code": 200}, "body": {"base64_string": base64.b64encode(packed).decode()}}
    har = {"status": 200, "content": {"text": stream}, "headers": [{"name": "a", "value": "b"}]}
    yield yaml.safe_dump({"interactions": [{"request": sent, "response": vcrpy}]})
    yield yaml.safe_dump({"http_interactions": [{"request": sent, "response": ruby}]})
    yield json.dumps({"log": {"entries": [{"request": sent, "response": har}]}})


def seeds():
    for path in sorted(ROOT.glob("recordings/**/*.jsonl")):
        header, *lines = path.read_text().strip().split("\n")
        for line in lines:
            exchange = json.loads(line)
            request = json.dumps(exchange["request"]["body"])
            yield "recording", f"{header}\n{line}\n"
            yield "stream", exchange["response"]["body"]
            yield "rules", request
            for cassette in cassettes(request, exchange["response"]["body"][:1500]):
                yield "importers", cassette
    for path in sorted(ROOT.glob("scenarios/**/*.yaml")):
        scenario = yaml.safe_load(path.read_text())
        if "host" in scenario:
            continue
        request = {"model": "claude-opus-5", "max_tokens": 1024, **scenario["request"]}
        yield "rules", json.dumps(request, default=str)
        reply = scenario["turns"][0]["reply"]
        if isinstance(reply, dict) and "content" in reply:
            request["messages"].append({"role": "assistant", "content": reply["content"]})
            yield "rules", json.dumps(request, default=str)


def main(corpus):
    for number, (target, text) in enumerate(seeds()):
        (corpus / target).mkdir(parents=True, exist_ok=True)
        (corpus / target / f"seed-{number}").write_text(text)
    source = "".join(path.read_text() for path in ROOT.glob("mock_server/**/*.cpp"))
    words = sorted(set(re.findall(r'"([$\w-]{3,30})"', source, re.ASCII)))
    (corpus / "words").write_text("".join(f'"\\"{word}\\""\n' for word in words))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
