"""Faults in passing on what the application declared."""

from faulty.client.loop import Client, as_blocks, blocks_in, without
from faulty.faults import fault


@fault("loop/no-request", "streaming/text", "tools/single-call", "errors/authentication")
class SendsNothing(Client):
    def run(self):
        return {"outcome": "completed"}


@fault("loop/no-request", "toolsets/computer-member", "toolsets/browser-batch")
class NeedsANameOnEveryTool(Client):
    def declare_tool(self, tool):
        return tool | {"name": tool["name"]}


@fault("declared/tool", "tool-search/regex", "tool-search/deferred-strict-tool")
class StripsDeferLoading(Client):
    def declare_tool(self, tool):
        return without(tool, "defer_loading")


@fault("declared/tool", "tool-search/undated-type")
class KnowsOnlyDatedTypes(Client):
    def declare_tools(self, tools):
        return [tool for tool in tools if "type" not in tool or tool["type"][-8:].isdigit()]


@fault("declared/tool", "tools/optional-properties", "toolsets/entry-properties")
class KeepsOnlyTheBasicsOfATool(Client):
    def declare_tool(self, tool):
        return {
            key: tool[key] for key in tool.keys() & {"type", "name", "description", "input_schema"}
        }


@fault("declared/tool", "tool-search/deferred-toolset", "mcp/listing-and-configs")
class DropsConfigs(Client):
    def declare_tool(self, tool):
        return without(tool, "configs")


@fault("declared/tool", "tools/schema-kept")
class CutsNamesTo64Characters(Client):
    def declare_tool(self, tool):
        return tool | {"name": tool["name"][:64]}


@fault("declared/tool", "tools/schema-kept")
class DropsSchemaDefinitions(Client):
    def declare_tool(self, tool):
        return tool | {"input_schema": without(tool["input_schema"], "$defs")}


class PinsVersions(Client):
    versions = {}

    def declare_tool(self, tool):
        version = self.versions.get(tool.get("name"))
        return tool | {"type": f"{tool['name']}_{version}"} if version else tool


@fault("declared/tool", "client-tools/computer-20251124", "server-tools/newest-web-versions")
class DowngradesTools(PinsVersions):
    versions = {"computer": "20250124", "web_search": "20250305"}


@fault("declared/tool", "client-tools/computer-20250124")
class UpgradesTools(PinsVersions):
    versions = {"computer": "20251124"}


@fault("tool-search/reference-unknown", "tool-search/reference-in-history")
class DropsToolsWhenNoneMayBeCalled(Client):
    def declare_tools(self, tools):
        return [] if self.request.get("tool_choice") == {"type": "none"} else tools


class ActsOnFoundTools(Client):
    def found(self):
        searches = (b for b in blocks_in(self.request) if b["type"] == "tool_search_tool_result")
        return [ref["tool_name"] for b in searches for ref in b["content"]["tool_references"]]


@fault("tools/duplicate-name", "tool-search/finds-itself")
class MakesUpFoundTools(ActsOnFoundTools):
    def declare_tools(self, tools):
        missing = [name for name in self.found() if "input_schema" not in self.tool_named(name)]
        return tools + [{"name": name, "input_schema": {"type": "object"}} for name in missing]


@fault("cache/prefix-changed", "tool-search/bm25")
class MovesFoundToolsToTheFront(ActsOnFoundTools):
    def declare_tools(self, tools):
        return sorted(tools, key=lambda tool: tool["name"] not in self.found())


@fault("cache/prefix-changed", "caching/stable-prefix")
class ReordersToolsEachTurn(Client):
    def declare_tools(self, tools):
        return tools[self.turn :] + tools[: self.turn]


@fault("declared/extra-tool", "tools/single-call")
class AddsAToolOfItsOwn(Client):
    def declare_tools(self, tools):
        return [*tools, {"name": "final_answer", "input_schema": {"type": "object"}}]


@fault("declared/field", "requests/settings-kept")
class SendsSystemOnce(Client):
    def body(self):
        return without(super().body(), "system") if self.turn else super().body()


@fault("declared/field", "requests/settings-kept")
class SendsItsOwnTokenLimit(Client):
    def body(self):
        return super().body() | {"max_tokens": 1024}


@fault("scenario/expectation", "requests/settings-kept")
class SendsToolChoiceOnce(Client):
    def body(self):
        return without(super().body(), "tool_choice") if self.turn else super().body()


@fault("declared/field", "programmatic/container-given", "programmatic/container-with-skills")
class LosesTheGivenContainer(Client):
    def converse(self):
        self.request.pop("container", None)
        return super().converse()


@fault("declared/field", "stop-reasons/stop-sequence")
class DropsStopSequences(Client):
    def body(self):
        return without(super().body(), "stop_sequences")


@fault("declared/field", "requests/forced-tool")
class ForcesAnyTool(Client):
    def body(self):
        body = super().body()
        return body | {"tool_choice": {"type": "any"}} if "tool_choice" in body else body


@fault("declared/messages", "requests/system-message")
class HoistsSystemMessages(Client):
    def body(self):
        body = super().body()
        for message in [each for each in body["messages"] if each["role"] == "system"]:
            body["messages"].remove(message)
            body["system"] = message["content"]
        return body


@fault("pairing/result-missing", "requests/results-before-text")
class SortsUserTextFirst(Client):
    def body(self):
        body = super().body()
        for message in body["messages"]:
            message["content"] = sorted(
                as_blocks(message["content"]), key=lambda b: "text" not in b
            )
        return body


class DropsAFieldOfBlocks(Client):
    def body(self):
        body = super().body()
        for block in blocks_in(body):
            block.pop(self.dropped, None)
        return body


@fault("declared/messages", "citations/cited-answer")
class DropsTheCitationsSetting(DropsAFieldOfBlocks):
    dropped = "citations"


@fault("declared/messages", "client-tools/wait")
class DropsTheStatusOfResults(DropsAFieldOfBlocks):
    dropped = "status"


@fault("declared/beta", "betas/beside-library-betas")
class ReplacesTheBetas(Client):
    def betas(self):
        return ["computer-use-2025-01-24"] if self.has_tool("bash") else super().betas()


@fault("declared/beta", "betas/every-request")
class SendsBetasOnce(Client):
    def betas(self):
        return [] if self.turn else super().betas()


@fault("toolset/streaming-beta", "toolsets/beside-eager-tool")
class AddsTheOldStreamingBeta(Client):
    def betas(self):
        is_eager = any(tool.get("eager_input_streaming") for tool in self.request["tools"])
        return super().betas() + (["fine-grained-tool-streaming-2025-05-14"] if is_eager else [])
