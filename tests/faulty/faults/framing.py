"""Faults in turning bytes into events."""

import re

from faulty.client.loop import Client
from faulty.faults import fault


@fault("outcome/text", "streaming/multibyte-text")
class DecodesEachChunk(Client):
    def decode(self, chunks):
        return "".join(chunk.decode(errors="replace") for chunk in chunks)


@fault("dispatch/input", "tools/parallel-calls")
class DecodesAsLatin1(Client):
    def decode(self, chunks):
        return b"".join(chunks).decode("latin-1")


@fault("outcome/unexpected-error", "streaming/text", "streaming/padded-recording")
class EndsALineWithEachChunk(Client):
    def decode(self, chunks):
        return super().decode([chunk.removesuffix(b"\n") + b"\n" for chunk in chunks])


@fault("outcome/text", "streaming/unicode-line-separators")
class StripsEveryByteOrderMark(Client):
    def decode(self, chunks):
        return super().decode(chunks).replace("\ufeff", "")


@fault("outcome/unexpected-error", "streaming/unicode-line-separators")
class SplitsAtUnicodeLineEnds(Client):
    def lines(self, text):
        return text.splitlines()


@fault("outcome/unexpected-error", "streaming/text")
class KnowsOnlyLineFeeds(Client):
    def lines(self, text):
        return text.split("\n")[:-1]


@fault("outcome/unexpected-error", "streaming/carriage-returns")
class MissesBareCarriageReturns(Client):
    def lines(self, text):
        return re.split(r"\r?\n", text)[:-1]


@fault("loop/stopped-early", "streaming/long-line")
class LimitsLinesTo64KiB(Client):
    def field(self, line):
        if len(line) > 65536:
            raise ValueError("token too long")
        return super().field(line)


@fault("outcome/unexpected-error", "streaming/no-space-after-colon")
class NeedsASpaceAfterTheColon(Client):
    def field(self, line):
        return line.partition(": ")[::2]


@fault("outcome/unexpected-error", "streaming/other-fields")
class RejectsOtherFields(Client):
    def field(self, line):
        if line and not line.startswith(("data:", "event:", ":")):
            raise ValueError(f"unexpected line {line}")
        return super().field(line)


@fault("outcome/unexpected-error", "streaming/multi-line-data")
class KeepsTheLastDataLine(Client):
    def join_data(self, values):
        return values[-1]


@fault("outcome/text", "streaming/text-like-framing")
class SkipsWhatLooksLikeAnEndMarker(Client):
    def events(self, lines):
        return (data for data in super().events(lines) if "[DONE]" not in data)


@fault("outcome/text", "streaming/padded-recording")
class TakesPaddedDeltasForUnfinished(Client):
    def events(self, lines):
        whole = super().events(lines)
        return (data for data in whole if "text_delta" not in data or data.endswith("}}"))


@fault("outcome/text", "streaming/json-escapes")
class UnescapesTwice(Client):
    def add_text(self, block, text):
        super().add_text(block, text.replace("\\n", "\n").replace("\\\\", "\\"))


@fault("outcome/unexpected-error", "streaming/text")
class ReadsPingsAsContent(Client):
    def on_event(self, event):
        super().on_event({"type": "content_block_delta"} if event["type"] == "ping" else event)


@fault("outcome/unexpected-error", "streaming/text")
class RejectsUnknownEvents(Client):
    def on_event(self, event):
        if not event["type"].startswith(("message_", "content_block_", "ping", "error")):
            raise ValueError(f"unknown event {event['type']}")
        super().on_event(event)


@fault("outcome/unexpected-error", "streaming/pings-anywhere")
class NeedsMessageStartFirst(Client):
    def on_event(self, event):
        if not self.message and event["type"] != "message_start":
            raise ValueError("unexpected event order")
        super().on_event(event)


@fault("outcome/unexpected-error", "streaming/text")
class TakesASplitCrlfForTwoLineEnds(Client):
    """Like most parsers, it drops an event whose name was lost."""

    def decode(self, chunks):
        return super().decode([re.sub(rb"\r\n?", b"\n", chunk) for chunk in chunks])

    def lines(self, text):
        events = [event for event in text.split("\n\n") if "event:" in event]
        return super().lines("".join(event + "\n\n" for event in events))
