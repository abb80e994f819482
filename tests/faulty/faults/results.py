"""Faults in answering calls."""

import html
import json

from faulty.client.loop import Client, as_blocks, is_from_code, text_block, without
from faulty.faults import fault


@fault(
    "result/tool-reference",
    "tool-search/client-reference",
    "tool-search/client-references-beside-text",
)
class FlattensToolReferences(Client):
    def result_block(self, block):
        return text_block(block["tool_name"]) if block["type"] == "tool_reference" else block


@fault("tool-search/reference-mixed", "tool-search/client-references-beside-text")
class CaptionsBlocks(Client):
    def result_content(self, content):
        return content if isinstance(content, str) else [text_block("The tool returned:"), *content]


@fault(
    "result/content",
    "tools/image-result",
    "tools/document-result",
    "citations/search-results",
    "toolsets/computer-screenshot",
)
class SendsBlocksAsJsonText(Client):
    def result_content(self, content):
        return content if isinstance(content, str) else json.dumps(content)


@fault("loop/stopped-early", "toolsets/browser-state", "toolsets/tab-members")
class HasAClosedListOfResultBlocks(Client):
    def result_block(self, block):
        if block["type"] not in ("text", "image", "document"):
            raise TypeError(f"unknown content type {block['type']}")
        return block


@fault("browser-state/tab-result", "toolsets/tab-members")
class ConfirmsEveryAction(Client):
    def result(self, call, answer):
        if "toolset_name" in call:
            answer = answer | {"content": [*as_blocks(answer["content"]), text_block("Done.")]}
        return super().result(call, answer)


@fault("result/content", "tools/parallel-calls", "programmatic/parallel-calls")
class PairsResultsByFinishingOrder(Client):
    def answer_all(self, calls):
        answers = [self.handle(call) for call in reversed(calls)]
        return list(map(self.result, calls, answers))


@fault(
    "result/error-flag",
    "tools/handler-error",
    "programmatic/handler-error",
    "tools/unknown-tool",
)
class SendsErrorsUnflagged(Client):
    def result(self, call, answer):
        return without(super().result(call, answer), "is_error")


@fault("result/error-flag", "tools/empty-result")
class TakesNothingForAnError(Client):
    def result(self, call, answer):
        return super().result(call, answer | {"is_error": not answer["content"]})


@fault("result/empty-text", "tools/empty-result")
class WrapsAnEmptyResult(Client):
    def result_content(self, content):
        return as_blocks(content)


@fault("result/error-content", "tools/error-without-message")
class SendsAnEmptyError(Client):
    def error_text(self, text):
        return text


@fault("result/content", "tools/handler-error")
class HidesTheErrorText(Client):
    def error_text(self, text):
        return "Something went wrong."


@fault("pairing/result-missing", "tools/one-of-several-fails", "toolsets/batch-halts")
class LeavesFailedCallsUnanswered(Client):
    def add_results(self, results):
        super().add_results([result for result in results if not result.get("is_error")])


@fault("pairing/result-missing", "tools/input-fails-schema")
class SkipsCallsThatFailValidation(Client):
    def is_call(self, block):
        if not super().is_call(block):
            return False
        required = self.tool_named(block["name"])["input_schema"].get("required", [])
        return set(required) <= set(block["input"])


@fault("pairing/result-missing", "programmatic/direct-call-anyway")
class SkipsCallsFromTheWrongCaller(Client):
    def answer_all(self, calls):
        def is_allowed(call):
            allowed = self.tool_named(call["name"]).get("allowed_callers", ["direct"])
            return call["caller"]["type"] in allowed

        return super().answer_all(filter(is_allowed, calls)) or [text_block("Not allowed.")]


@fault("toolset/result-name", "toolsets/computer-member", "toolsets/browser-batch")
class DropsToolsetNameFromResults(Client):
    def result(self, call, answer):
        return without(super().result(call, answer), "toolset_name")


@fault("pairing/result-missing", "tools/single-call", "tools/parallel-calls")
class PutsTextBeforeResults(Client):
    def add_results(self, results):
        super().add_results([text_block("Here are the results."), *results])


@fault("pairing/result-missing", "tools/parallel-calls")
class SendsAnAnnotatedMessageForEachResult(Client):
    """The API joins neighbouring user messages, so it is the text between them that does harm."""

    def add_results(self, results):
        for result in results[:-1]:
            super().add_results([result, text_block("That call is done.")])
        super().add_results(results[-1:])


@fault("result/added-block", "tools/single-call")
class AddsAReminderAfterResults(Client):
    def add_results(self, results):
        super().add_results([*results, text_block("Keep the answer short.")])


@fault("server-tool/call-left-open", "tool-search/pending-search", "server-tools/pending-call")
class AddsTextWhileTheServerWaits(Client):
    def add_results(self, results):
        waits = any(block["type"] == "server_tool_use" for block in self.messages[-1]["content"])
        super().add_results([*results, text_block("Keep the answer short.")] if waits else results)


@fault("programmatic/only-results", "programmatic/single-call")
class AddsTextWhileCodeWaits(AddsTextWhileTheServerWaits):
    pass


@fault("result/content", "programmatic/both-callers")
class SendsCodeAnEmptyResult(Client):
    def result(self, call, answer):
        return super().result(call, answer | {"content": "null"} if is_from_code(call) else answer)


@fault("result/content", "tools/result-text-kept")
class CutsLongResults(Client):
    def result_content(self, content):
        return content[:4096]


@fault("result/content", "tools/result-text-kept")
class EscapesResultsAsHtml(Client):
    def result_content(self, content):
        return html.escape(content)


@fault("request/invalid-field", "tools/result-text-kept")
class ParsesResultsThatLookLikeJson(Client):
    def result_content(self, content):
        return json.loads(content) if content.startswith("{") else content
