"""Faults in turning events into a message, and in reporting it."""

from faulty.client.loop import Client, without
from faulty.faults import fault


@fault("outcome/text", "streaming/text")
class KeepsTheLastDelta(Client):
    def add_text(self, block, text):
        block["text"] = text


@fault("outcome/text", "streaming/delta-whitespace")
class DropsRepeatedDeltas(Client):
    def add_text(self, block, text):
        if len(text) < 3 or not block["text"].endswith(text):
            super().add_text(block, text)


@fault("outcome/text", "streaming/text", "streaming/delta-whitespace")
class TrimsDeltas(Client):
    def add_text(self, block, text):
        super().add_text(block, text.strip())


@fault("outcome/text", "streaming/many-blocks")
class SortsIndexesAsText(Client):
    def content(self):
        return [self.blocks[index] for index in sorted(self.blocks, key=str)]


@fault("outcome/unexpected-error", "streaming/unknown-block-and-delta")
class RejectsUnknownDeltas(Client):
    def add_delta(self, index, delta):
        known = ("text", "input_json", "thinking", "signature", "citations", "compaction")
        if delta["type"].removesuffix("_delta") not in known:
            raise ValueError(f"unknown delta {delta['type']}")
        super().add_delta(index, delta)


@fault("outcome/unexpected-error", "streaming/unknown-fields")
class RejectsUnknownFields(Client):
    def start_block(self, index, block):
        if block["type"] == "text" and without(block, "type", "text", "citations"):
            raise ValueError("extra inputs are not permitted")
        super().start_block(index, block)


@fault("outcome/usage", "usage/two-deltas")
class ReadsOneMessageDelta(Client):
    def on_event(self, event):
        if event["type"] != "message_delta" or "has_delta" not in self.message:
            super().on_event(event)
        if event["type"] == "message_delta":
            self.message["has_delta"] = True


@fault("dispatch/not-run", "programmatic/call-in-message-start", "programmatic/parallel-calls")
class IgnoresContentInMessageStart(Client):
    def start_message(self, message):
        super().start_message(message | {"content": []})


@fault("echo/server-block", "server-tools/compaction", "stop-reasons/compaction")
class IgnoresCompactionDeltas(Client):
    def add_delta(self, index, delta):
        if delta["type"] != "compaction_delta":
            super().add_delta(index, delta)


@fault("echo/search-citation", "citations/web-search")
class IgnoresCitationDeltas(Client):
    def add_citation(self, block, citation):
        pass


@fault("echo/citation", "citations/text-document")
class KeepsTheLastCitation(Client):
    def add_citation(self, block, citation):
        block["citations"] = [citation]


@fault("outcome/usage", "usage/repeated-counts")
class AddsUpCacheCounts(Client):
    def update_usage(self, usage):
        key = "cache_read_input_tokens"
        total = (self.message["usage"].get(key) or 0) + (usage.get(key) or 0)
        super().update_usage(usage | {key: total})


@fault("outcome/usage", "usage/output-only")
class ZeroesAbsentCounts(Client):
    def update_usage(self, usage):
        super().update_usage({"input_tokens": 0} | usage)


@fault("outcome/usage", "usage/null-counts")
class ZeroesNullCounts(Client):
    def update_usage(self, usage):
        super().update_usage({key: count or 0 for key, count in usage.items()})


@fault("outcome/usage", "usage/input-changes")
class UpdatesOnlyTheOutputCount(Client):
    def update_usage(self, usage):
        super().update_usage({"output_tokens": usage["output_tokens"]})


@fault("outcome/text", "citations/cited-answer", "streaming/many-blocks")
class ReportsTheFirstTextBlock(Client):
    def final_text(self, content):
        return super().final_text([block for block in content if block["type"] == "text"][:1])


@fault("outcome/text", "thinking/unrequested")
class ReportsThinkingAsText(Client):
    def final_text(self, content):
        return "".join(block.get("text") or block.get("thinking", "") for block in content)


@fault("outcome/unexpected-error", "stop-reasons/empty-reply")
class NeedsAFirstBlock(Client):
    def final_text(self, content):
        return super().final_text([content[0], *content[1:]])


@fault("outcome/stop-reason", "stop-reasons/max-tokens-in-text", "stop-reasons/stop-sequence")
class AlwaysReportsEndTurn(Client):
    def stop_reason(self, message):
        return "end_turn"


@fault("outcome/unexpected-error", "stop-reasons/unknown-reason")
class HasAClosedListOfStopReasons(Client):
    def stop_reason(self, message):
        known = {"end_turn": "end_turn", "max_tokens": "max_tokens", "tool_use": "tool_use"}
        return known[message["stop_reason"]]


@fault("outcome/unexpected-error", "streaming/two-message-deltas")
class NeedsAStopReasonInEachDelta(Client):
    def update_message(self, delta):
        super().update_message(delta | {"stop_reason": delta["stop_reason"].lower()})
