"""Faults in sending a reply back."""

import json

from faulty.client.loop import Client, as_blocks, blocks_in, is_from_code, text_block, without
from faulty.faults import fault


@fault(
    "echo/caller",
    "programmatic/single-call",
    "programmatic/both-callers",
    "programmatic/server-call-from-code",
    "server-tools/dynamic-filtering",
)
class DropsCaller(Client):
    def echo_block(self, block):
        return without(block, "caller")


@fault("request/null-field", "tools/call-without-text")
class SendsANullCaller(Client):
    def echo_block(self, block):
        return {"caller": None} | block if self.is_call(block) else block


@fault("echo/caller", "programmatic/newer-tool-version")
class RebuildsCallerFromTheDeclaredTool(Client):
    def echo_block(self, block):
        if is_from_code(block):
            block["caller"]["type"] = self.tool_named("code_execution")["type"]
        return block


@fault("echo/caller", "programmatic/second-execution")
class RemembersTheFirstCaller(Client):
    caller = None

    def echo_block(self, block):
        if is_from_code(block):
            block["caller"] = self.caller = self.caller or block["caller"]
        return block


@fault("echo/call", "toolsets/computer-member", "toolsets/browser-batch")
class DropsToolsetName(Client):
    def body(self):
        body = super().body()
        for block in blocks_in(body):
            block.pop("toolset_name", None)
        return body


@fault("pairing/call-before-server-result", "server-tools/call-before-server-call")
class LeavesACallAheadOfAServerResult(Client):
    def arrange(self, content):
        return content


@fault("echo/call", "tools/input-like-protocol")
class StripsStreamFieldsAtEveryDepth(Client):
    def echo_block(self, block):
        return json.loads(json.dumps(block), object_hook=lambda fields: without(fields, "index"))


@fault("request/unknown-field", "tools/single-call", "tool-search/regex")
class LeavesTheIndexOnBlocks(Client):
    def start_block(self, index, block):
        super().start_block(index, block | {"index": index})


@fault("request/unknown-type", "tools/single-call")
class EchoesRawDeltas(Client):
    def echo(self, content):
        deltas = [{"type": "input_json_delta", "partial_json": t} for t in self.fragments.values()]
        return super().echo(content) + deltas


@fault("messages/empty-text", "streaming/block-without-deltas")
class EchoesEmptyText(Client):
    def is_echoed(self, block):
        return True


@fault("messages/empty-text", "tools/call-without-text")
class AlwaysStartsWithText(Client):
    def echo(self, content):
        return [text_block(self.final_text(content)), *filter(self.is_call, content)]


@fault("echo/text", "tools/single-call", "tools/parallel-calls")
class DropsTextBesideCalls(Client):
    def is_echoed(self, block):
        return block["type"] != "text"


@fault("echo/order", "tools/parallel-calls")
class MovesCallsBehindText(Client):
    def echo(self, content):
        return sorted(super().echo(content), key=self.is_call)


@fault("echo/thinking", "thinking/signed-block", "thinking/unrequested")
class DropsThinking(Client):
    def is_echoed(self, block):
        return block["type"] != "thinking" and super().is_echoed(block)


@fault("thinking/signature", "thinking/signed-block")
class IgnoresSignatureDeltas(Client):
    def add_delta(self, index, delta):
        if delta["type"] != "signature_delta":
            super().add_delta(index, delta)


@fault("echo/thinking", "thinking/signature-only")
class DropsEmptyThinking(Client):
    def is_echoed(self, block):
        return block.get("thinking") != "" and super().is_echoed(block)


@fault("echo/thinking", "thinking/redacted")
class DropsRedactedThinking(Client):
    def is_echoed(self, block):
        return block["type"] != "redacted_thinking" and super().is_echoed(block)


@fault("echo/thinking", "thinking/whitespace-kept")
class TrimsThinking(Client):
    def echo_block(self, block):
        return block | {"thinking": block["thinking"].strip()} if "thinking" in block else block


@fault("echo/thinking", "thinking/interleaved")
class MovesThinkingToTheFront(Client):
    def echo(self, content):
        return sorted(super().echo(content), key=lambda block: block["type"] != "thinking")


@fault("echo/history", "thinking/earlier-turns-kept")
class TidiesThinkingInTheMiddleOfTheHistory(Client):
    def keep(self, message):
        for earlier in self.messages[3:]:
            earlier["content"] = [b for b in as_blocks(earlier["content"]) if "thinking" not in b]
        super().keep(message)


@fault("cache/prefix-changed", "thinking/earlier-turns-kept")
class KeepsOnlyTheLatestThinking(Client):
    def keep(self, message):
        for earlier in self.messages:
            earlier["content"] = [b for b in as_blocks(earlier["content"]) if "thinking" not in b]
        super().keep(message)


@fault("echo/added-block", "server-tools/web-search", "tool-search/regex")
class ReplaysServerCallsAsClientCalls(Client):
    def echo_block(self, block):
        return block | {"type": "tool_use"} if block["type"] == "server_tool_use" else block


@fault(
    "echo/server-block",
    "server-tools/advisor",
    "server-tools/code-execution-bash",
    "server-tools/code-execution-files",
    "server-tools/unfamiliar-result",
    "programmatic/code-result-echoed",
    "mcp/call-and-result",
    "mcp/listing-and-configs",
    "stop-reasons/fallback-block",
)
class HasAFixedListOfBlocks(Client):
    def is_echoed(self, block):
        known = ("text", "thinking", "tool_use", "server_tool_use", "web_search_tool_result")
        return block["type"] in known and super().is_echoed(block)


@fault("echo/server-block", "server-tools/web-fetch")
class LosesTheTitleOfAFetchedDocument(Client):
    def echo_block(self, block):
        if block["type"] == "web_fetch_tool_result":
            del block["content"]["content"]["title"]
        return block


@fault("request/invalid-field", "server-tools/web-search")
class DropsEncryptedContent(Client):
    def echo_block(self, block):
        if block["type"] == "web_search_tool_result":
            return block | {"content": [without(r, "encrypted_content") for r in block["content"]]}
        return block


@fault("request/invalid-field", "tool-search/no-match", "server-tools/web-search")
class OmitsEmptyLists(Client):
    def echo_block(self, block):
        def omit(fields):
            return {key: value for key, value in fields.items() if value != []}

        return json.loads(json.dumps(block), object_hook=omit)


@fault("echo/server-block", "server-tools/web-tool-errors", "tool-search/search-error")
class DropsFailedServerResults(Client):
    def is_echoed(self, block):
        return "error_code" not in block.get("content", "") and super().is_echoed(block)


@fault("programmatic/source-missing", "programmatic/finished-turn-in-history")
class PrunesFinishedCode(Client):
    def body(self):
        body = super().body()
        pruned = ("server_tool_use", "code_execution_tool_result")
        for message in body["messages"][:-1]:
            message["content"] = [
                b for b in as_blocks(message["content"]) if b["type"] not in pruned
            ]
        return body


@fault("echo/history", "tools/three-rounds")
class KeepsOnlyTheLatestRound(Client):
    def keep(self, message):
        del self.messages[1:]
        super().keep(message)


@fault("echo/history", "requests/image-input")
class SendsAnImageOnce(Client):
    def keep(self, message):
        opening = self.messages[0]
        opening["content"] = [b for b in as_blocks(opening["content"]) if b["type"] != "image"]
        super().keep(message)
