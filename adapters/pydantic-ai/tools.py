"""A request's tools as Pydantic AI's tools, capabilities and settings."""

from typing import Any, cast

from history import result_of
from protocol import Case, Json, Unsupported, without
from pydantic_ai import RunContext, Tool, native_tools
from pydantic_ai.capabilities import AbstractCapability, NativeTool, ToolSearch
from pydantic_ai.computer_use import COMPUTER_KIND, ComputerCallPart, ComputerToolAction
from pydantic_ai.models.anthropic import AnthropicModelSettings
from pydantic_ai.profiles.anthropic import AnthropicModelProfile
from settings import ttl


def take(options: Json, *keys: str) -> Json:
    return {key: options.pop(key) for key in keys if key in options}


class Tools:
    """Each `add_` method takes out of `options` what the library can send."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.functions: list[Tool[Any]] = []
        self.capabilities: list[AbstractCapability[Any]] = []
        self.settings: AnthropicModelSettings = {}
        # The library picks a tool's version from the model's profile.
        self.profile: AnthropicModelProfile = {}
        definitions: list[Json] = case.request["tools"]
        for definition in definitions:
            options = without(definition, "type", "name")
            self.add(definition.get("type") or "custom", definition.get("name", ""), options)
            if options:
                raise Unsupported(f"no {', '.join(options)} on this tool")
        custom = [tool for tool in definitions if "input_schema" in tool]
        loaded = [tool for tool in custom if not tool.get("defer_loading")]
        if len({tool.get("eager_input_streaming", False) for tool in custom}) > 1:
            raise Unsupported("eager_input_streaming is one setting for all tools")
        if any("cache_control" in tool for tool in loaded[:-1]):
            raise Unsupported("only the last tool takes a cache marker")
        if loaded != custom and not any(isinstance(c, ToolSearch) for c in self.capabilities):
            raise Unsupported("deferred tools come with a search tool of the library's choice")

    def add(self, kind: str, name: str, options: Json) -> None:
        family, _, version = kind.rpartition("_")
        if kind == "custom":
            self.add_function(name, options)
        elif family == "memory":
            self.add_function(name, {"input_schema": {"type": "object"}})
            self.add_native(native_tools.MemoryTool())
        elif family in ("computer", "computer_toolset"):
            self.add_computer(kind, options)
        elif family in ("web_search", "web_fetch"):
            self.add_web(family, version, options)
        elif family == "code_execution" and version in ("20250825", "20260120"):
            self.settings["anthropic_code_execution_tool_version"] = cast(Any, version)
            self.add_native(native_tools.CodeExecutionTool())
        elif family == "advisor":
            advisor = native_tools.AdvisorTool(**take(options, "model", "max_uses", "max_tokens"))
            if caching := options.pop("caching", None):
                advisor.provider_settings = {"anthropic": {"caching": ttl(caching)}}
            self.add_native(advisor)
        elif family.startswith("tool_search_tool_"):
            self.capabilities.append(ToolSearch("regex" if "regex" in family else "bm25"))
        else:
            raise Unsupported(f"no tool of type {kind}")

    def add_native(self, tool: native_tools.AbstractNativeTool) -> None:
        self.capabilities.append(NativeTool(tool))

    def add_function(self, name: str, options: Json) -> None:
        def handler(**input: object) -> object:
            return result_of(self.case.call(name, input))

        description, schema = options.pop("description", None), options.pop("input_schema")
        flags = take(options, "strict", "defer_loading")
        self.functions.append(Tool.from_schema(handler, name, description, schema, **flags))
        if marker := options.pop("cache_control", None):
            self.settings["anthropic_cache_tool_definitions"] = ttl(marker)
        if options.pop("eager_input_streaming", False):
            self.settings["anthropic_eager_input_streaming"] = True

    def add_web(self, family: str, version: str, options: Json) -> None:
        common = take(options, "max_uses", "allowed_domains", "blocked_domains")
        own = take(options, "max_content_tokens", "use_cache", "response_inclusion")
        newest = bool(own.keys() & {"use_cache", "response_inclusion"})
        if newest != (version == "20260318") or version == "20260309":
            raise Unsupported(f"the library picks another version of {family} for these options")
        self.profile["anthropic_supports_dynamic_filtering"] = version >= "20260209"
        if callers := options.pop("allowed_callers", None):
            self.settings["anthropic_web_tools_allowed_callers"] = callers
        if citations := options.pop("citations", None):
            own["enable_citations"] = citations["enabled"]
        if location := options.pop("user_location", None):
            common["user_location"] = without(location, "type")
        tool = native_tools.WebSearchTool if family == "web_search" else native_tools.WebFetchTool
        common["provider_settings"] = {"anthropic": own}
        self.add_native(tool(**common))

    def add_computer(self, kind: Any, options: Json) -> None:
        toolset = "computer" if kind.startswith("computer_toolset") else None

        def handler(context: RunContext[Any], actions: list[ComputerToolAction]) -> object:
            # One handler serves every member. Its actions are in the library's own terms, so it
            # reports the call that the library made them from.
            (block,) = (
                part.provider_details["computer_block"]
                for message in context.messages
                for part in message.parts
                if isinstance(part, ComputerCallPart)
                and part.tool_call_id == context.tool_call_id
                and part.provider_details
            )
            return result_of(self.case.call(block["name"], block["input"], toolset))

        size = options.pop("display_width_px", 1), options.pop("display_height_px", 1)
        if options.pop("enable_zoom", False) != (kind == "computer_20251124"):
            raise Unsupported("zoom is always on where the tool has it")
        self.profile["anthropic_computer_tool_version"] = kind
        self.functions.append(
            Tool(handler, name="computer", tool_kind=COMPUTER_KIND, sequential=True)
        )
        self.add_native(native_tools.ComputerTool(display_size=size))
