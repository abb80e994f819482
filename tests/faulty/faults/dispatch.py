"""Faults in choosing which calls run, and where."""

from concurrent.futures import ThreadPoolExecutor

from faulty.client.dispatcher import HALT_TEXT, OFF_BY_DEFAULT
from faulty.client.loop import Client, blocks_in
from faulty.faults import fault


@fault("dispatch/wrong-handler", "toolsets/custom-tool-shares-name", "toolsets/toolsets-share-name")
class DispatchesByNameAlone(Client):
    def route(self, call):
        name = call["name"]
        if self.has_tool(name):
            return None, name
        return ("computer" if self.has_member("computer", name) else "browser"), name


@fault("dispatch/not-run", "tools/parallel-calls", "tools/many-parallel-calls")
class KeepsOneCall(Client):
    def calls(self, message):
        return super().calls(message)[-1:]


@fault("dispatch/not-run", "tools/identical-calls")
class MergesIdenticalCalls(Client):
    def calls(self, message):
        return list({str((c["name"], c["input"])): c for c in super().calls(message)}.values())


@fault("dispatch/not-run", "tools/custom-named-like-server-tool")
class KnowsServerCallsByName(Client):
    def is_call(self, block):
        return super().is_call(block) and block["name"] not in ("web_search", "code_execution")


@fault("dispatch/not-run", "tool-search/bm25", "tool-search/regex", "tool-search/client-reference")
class RegistersNoDeferredTool(Client):
    def has_tool(self, name):
        return super().has_tool(name) and not self.tool_named(name).get("defer_loading")


@fault("dispatch/not-run", "client-tools/bash", "client-tools/memory", "client-tools/wait")
class TakesTypedToolsForServerTools(Client):
    def has_tool(self, name):
        return super().has_tool(name) and "type" not in self.tool_named(name)


@fault("dispatch/server-tool", "server-tools/never-dispatched", "server-tools/pending-call")
class RunsServerCalls(Client):
    def stop_block(self, index):
        super().stop_block(index)
        if self.blocks[index]["type"] == "server_tool_use":
            self.handle(self.blocks[index])


@fault("pairing/result-without-call", "mcp/pending-call", "mcp/call-and-result")
class AnswersMcpCalls(Client):
    def is_call(self, block):
        return block["type"] in ("tool_use", "mcp_tool_use")


@fault("dispatch/unasked", "requests/results-before-text", "programmatic/finished-turn-in-history")
class RunsCallsFromTheHistory(Client):
    def converse(self):
        for block in filter(self.is_call, blocks_in(self.request)):
            self.handle(block)
        return super().converse()


@fault("dispatch/wrong-handler", "tools/unknown-tool")
class FallsBackToTheFirstTool(Client):
    def route(self, call):
        return None, call["name"] if self.has_tool(call["name"]) else self.request["tools"][0][
            "name"
        ]


@fault(
    "dispatch/forbidden",
    "stop-reasons/max-tokens-after-call",
    "stop-reasons/max-tokens-unstreamed-call",
    "stop-reasons/refusal-after-call",
    "stop-reasons/schema-enforcement-failed",
)
class IgnoresTheStopReason(Client):
    def wants_calls(self, message):
        return True


@fault("dispatch/batch-order", "toolsets/batch-order", "toolsets/browser-batch")
class RunsABatchConcurrently(Client):
    def answer_all(self, calls):
        with ThreadPoolExecutor() as pool:
            return list(pool.map(self.answer, calls))


@fault("dispatch/batch-order", "toolsets/batch-order")
class RunsABatchBackwards(Client):
    def answer_all(self, calls):
        return super().answer_all(calls[::-1])[::-1]


@fault("dispatch/forbidden", "toolsets/batch-halts", "toolsets/browser-batch-halts")
class NeverHalts(Client):
    def halt(self, call):
        pass


@fault("dispatch/forbidden", "toolsets/disabled-member-halts")
class HaltsOnlyAfterAHandlerFails(Client):
    def halt(self, call):
        if self.has_member(*self.route(call)):
            super().halt(call)


@fault("dispatch/not-run", "toolsets/halt-ends-with-turn")
class StaysHalted(Client):
    def answer_all(self, calls):
        return [self.answer(call) for call in calls]


@fault(
    "dispatch/not-run",
    "toolsets/halt-spares-custom-tool",
    "toolsets/halt-spares-other-toolset",
    "tools/one-of-several-fails",
)
class HaltsEverything(Client):
    def halt(self, call):
        self.halted.add(call["id"])

    def is_halted(self, call):
        return bool(self.halted)


@fault("result/content", "toolsets/computer-halt-text")
class HaltsInItsOwnWords(Client):
    def halt_text(self, toolset):
        return "Skipped."


@fault("result/content", "toolsets/browser-halt-text")
class HasOneHaltText(Client):
    def halt_text(self, toolset):
        return HALT_TEXT["computer"]


@fault("dispatch/forbidden", "toolsets/disabled-member")
class IgnoresConfigs(Client):
    def is_enabled(self, name, configs):
        return super().is_enabled(name, {})


@fault("dispatch/forbidden", "toolsets/default-off-member")
class HasEveryMemberOnByDefault(Client):
    def is_enabled(self, name, configs):
        return configs.get(name, {}).get("enabled", True)


@fault("dispatch/forbidden", "toolsets/default-off-enabled")
class TurnsOnWhatConfigsMention(Client):
    def is_enabled(self, name, configs):
        return configs[name].get("enabled", True) if name in configs else name not in OFF_BY_DEFAULT


@fault("dispatch/not-run", "toolsets/restated-defaults")
class TakesAnEmptyConfigForOff(Client):
    def is_enabled(self, name, configs):
        return configs[name].get("enabled") if name in configs else name not in OFF_BY_DEFAULT
