"""From a stream's bytes to a message."""

import json
import re


class ApiError(Exception):
    """`status` is 200 for a stream that failed, and None if no answer came."""

    def __init__(self, detail, status=200, headers=None):
        super().__init__(detail.get("message"))
        self.detail = detail
        self.status = status
        self.headers = headers or {}


class Reader:
    def read_stream(self, chunks):
        self.message = {}
        self.blocks = {}
        self.fragments = {}
        self.finished = False
        for data in self.events(self.lines(self.decode(chunks))):
            self.on_event(self.parse_event(data))
        if not self.finished:
            self.on_early_end()
        return self.message | {"content": self.content()}

    def decode(self, chunks):
        return b"".join(chunks).decode(errors="replace")

    def lines(self, text):
        return re.split(r"\r\n|\r|\n", text)[:-1]

    def field(self, line):
        name, _, value = line.partition(":")
        return name, value.removeprefix(" ")

    def join_data(self, values):
        return "\n".join(values)

    def events(self, lines):
        values = []
        for line in lines:
            name, value = self.field(line)
            if name == "data":
                values.append(value)
            elif not line and values:
                yield self.join_data(values)
                values = []

    def parse_event(self, data):
        return json.loads(data)

    def on_event(self, event):
        match event["type"]:
            case "message_start":
                self.start_message(event["message"])
            case "content_block_start":
                self.start_block(event["index"], event["content_block"])
            case "content_block_delta":
                self.add_delta(event["index"], event["delta"])
            case "content_block_stop":
                self.stop_block(event["index"])
            case "message_delta":
                self.update_message(event["delta"])
                self.update_usage(event["usage"])
            case "message_stop":
                self.finished = True
            case "error":
                self.on_error(event["error"])

    def start_message(self, message):
        self.message = message
        self.blocks = dict(enumerate(message["content"]))

    def start_block(self, index, block):
        self.blocks[index] = block

    def add_delta(self, index, delta):
        block = self.blocks[index]
        match delta["type"]:
            case "text_delta":
                self.add_text(block, delta["text"])
            case "input_json_delta":
                self.add_fragment(index, delta["partial_json"])
            case "thinking_delta":
                block["thinking"] += delta["thinking"]
            case "citations_delta":
                self.add_citation(block, delta["citation"])
            case "signature_delta" | "compaction_delta":
                block.update({key: value for key, value in delta.items() if key != "type"})

    def add_text(self, block, text):
        block["text"] += text

    def add_fragment(self, index, fragment):
        self.fragments[index] = self.fragments.get(index, "") + fragment

    def add_citation(self, block, citation):
        block["citations"] = [*(block.get("citations") or []), citation]

    def stop_block(self, index):
        if text := self.fragments.get(index):
            try:
                self.blocks[index]["input"] = self.parse_input(text)
            except ValueError:
                self.on_broken_input(self.blocks[index], text)

    def parse_input(self, text):
        return json.loads(text)

    def on_broken_input(self, block, text):
        self.broken[block["id"]] = text

    def update_message(self, delta):
        self.message |= without_nulls(delta)

    def update_usage(self, usage):
        self.message["usage"] |= without_nulls(usage)

    def on_error(self, error):
        raise ApiError(error)

    def on_early_end(self):
        raise ApiError({"type": "connection_error", "message": "The stream ended early."})

    def content(self):
        return [self.blocks[index] for index in sorted(self.blocks)]


def without_nulls(fields):
    return {key: value for key, value in fields.items() if value is not None}
