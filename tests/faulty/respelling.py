"""Clients that differ from the plain one only in spelling, and so deserve no finding."""

import json
import re
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

from faulty.client import wire
from faulty.client.loop import Client, as_blocks, blocks_in, text_block, without
from faulty.client.reader import ApiError
from faulty.subtle import InSchemas, each_schema, everywhere, summed


class RespellsSchemas(Client):
    def declare_tool(self, tool):
        if "input_schema" not in tool:
            return tool
        return tool | {"input_schema": self.respell(tool["input_schema"])}


class InlinesReferences(RespellsSchemas):
    """A schema whose definitions refer to any other, or to themselves, is left alone."""

    def respell(self, schema):
        definitions = schema.get("$defs", {})
        if '"$ref"' in json.dumps(definitions):
            return schema

        def inline(each):
            if "$ref" not in each:
                return each
            return definitions[each["$ref"].removeprefix("#/$defs/")] | without(each, "$ref")

        return each_schema(without(schema, "$defs"), inline)


class RenamesDefinitions(RespellsSchemas):
    """They also move to the keyword of older drafts."""

    def respell(self, schema):
        if "$defs" not in schema:
            return schema

        def repoint(each):
            if "$ref" not in each:
                return each
            return each | {"$ref": each["$ref"].replace("#/$defs/", "#/definitions/Model_")}

        schema = each_schema(schema, repoint)
        definitions = {"Model_" + name: each for name, each in schema["$defs"].items()}
        return without(schema, "$defs") | {"definitions": definitions}


class MovesObjectsIntoDefinitions(RespellsSchemas):
    def respell(self, schema):
        for name, each in schema.get("properties", {}).items():
            if "properties" in each:
                schema.setdefault("$defs", {})[name.title()] = each
                schema["properties"][name] = {"$ref": "#/$defs/" + name.title()}
        return schema


class SortsSetsInSchemas(InSchemas):
    def change(self, schema):
        sets = [key for key in ("required", "type") if isinstance(schema.get(key), list)]
        return schema | {key: sorted(schema[key]) for key in sets}


class RestatesDefaultsOfSchemas(InSchemas):
    def change(self, schema):
        if schema.get("type") != "object":
            return schema
        return {"properties": {}, "required": [], "additionalProperties": True} | schema


class NamesTheDraft(RespellsSchemas):
    def respell(self, schema):
        return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema


class WritesNullableTypesAsAlternatives(InSchemas):
    def change(self, schema):
        if not isinstance(schema.get("type"), list):
            return schema
        return without(schema, "type") | {"anyOf": [{"type": kind} for kind in schema["type"]]}


class RestatesDefaultsOfTheApi(Client):
    def body(self):
        body = {"service_tier": "auto", "stop_sequences": [], "metadata": {}} | super().body()
        if "tools" in body:
            choice = body.setdefault("tool_choice", {"type": "auto"})
            if choice["type"] != "none":
                choice.setdefault("disable_parallel_tool_use", False)
        for block in blocks_in(body):
            if "cache_control" in block:
                block["cache_control"].setdefault("ttl", "5m")
        return body

    def declare_tool(self, tool):
        defaults = {"strict": False, "defer_loading": False, "allowed_callers": ["direct"]}
        return defaults | tool if "input_schema" in tool else tool


class SendsExplicitNulls(Client):
    """Only where the API takes them."""

    def body(self):
        body = dict.fromkeys(("container", "cache_control", "inference_geo")) | super().body()
        for block in blocks_in(body):
            if block["type"] in ("text", "tool_use", "tool_result"):
                block.setdefault("cache_control", None)
            if block["type"] == "text":
                block.setdefault("citations", None)
        return body

    def declare_tool(self, tool):
        return {"cache_control": None} | tool


class WritesWholeNumbersAsDecimals(Client):
    """In input and in bounds, as a language with one type of number may, where no digit is lost."""

    def decimals(self, value):
        return everywhere(value, int, lambda whole: float(whole) if abs(whole) < 2**53 else whole)

    def arguments(self, call):
        return self.decimals(call["input"])

    def echo_block(self, block):
        return block | {"input": self.decimals(block["input"])} if "input" in block else block

    def declare_tool(self, tool):
        def bounds(schema):
            return schema | {k: float(schema[k]) for k in schema.keys() & {"minimum", "maximum"}}

        if "input_schema" not in tool:
            return tool
        return tool | {"input_schema": each_schema(tool["input_schema"], bounds)}


class ReversesKeys(Client):
    def backwards(self, value):
        return everywhere(value, dict, lambda fields: dict(reversed(fields.items())))

    def body(self):
        return self.backwards(super().body())

    def arguments(self, call):
        return self.backwards(call["input"])


class CutsTextIntoOtherBlocks(Client):
    """Each plain text of a reply is cut in two between letters, so that neither half is blank."""

    def cut(self, content):
        blocks = []
        for block in as_blocks(content):
            middle = block.keys() == {"type", "text"} and re.search(r"\w(?=\w)", block["text"])
            if middle:
                text, at = block["text"], middle.end()
                blocks += [text_block(text[:at]), text_block(text[at:])]
            else:
                blocks.append(block)
        return blocks

    def echo(self, content):
        return self.cut(super().echo(content))


class SendsAMessageForEachBlock(Client):
    """The API joins neighbours of one role."""

    def body(self):
        body = super().body()
        return body | {"messages": [m for each in body["messages"] for m in self.split(each)]}

    def split(self, message):
        if message["role"] == "system":
            return [message]
        return [message | {"content": [block]} for block in as_blocks(message["content"])]


class PrefersStrings(Client):
    """A lone text block becomes a string, wherever it may."""

    def plain(self, content):
        if isinstance(content, list) and [block.keys() for block in content] == [{"type", "text"}]:
            return content[0]["text"]
        return content

    def body(self):
        body = super().body()
        for message in body["messages"]:
            message["content"] = self.plain(message["content"])
        return body | {"system": self.plain(body["system"])} if "system" in body else body

    def result_content(self, content):
        return self.plain(content)


class SendsResultsAsBlocks(Client):
    """An empty result has no content at all."""

    def result(self, call, answer):
        result = super().result(call, answer)
        if not result["content"]:
            return without(result, "content")
        return result | {"content": as_blocks(result["content"])}


class SumsUsageOverAResumedTurn(Client):
    paused = ()

    def go_on(self, message):
        goes_on = super().go_on(message)
        if goes_on:
            is_paused = message["stop_reason"] == "pause_turn"
            self.paused = (*self.paused, message["usage"]) if is_paused else ()
        return goes_on

    def completed(self, message):
        return super().completed(message) | {"usage": summed([*self.paused, message["usage"]])}


class MovesClientCallsBehindServerCalls(Client):
    """Only where nothing but calls and server results follows the first client call."""

    def echo(self, content):
        content = super().echo(content)
        first = next((i for i, block in enumerate(content) if self.is_call(block)), len(content))
        if all(block["type"].endswith(("tool_use", "tool_result")) for block in content[first:]):
            content[first:] = sorted(content[first:], key=self.is_call)
        return content


class ThrowsOnADisabledMember(Client):
    """It looks at the whole reply first, so that nothing has run."""

    def answer_all(self, calls):
        for toolset, name in map(self.route, calls):
            if toolset and not self.has_member(toolset, name):
                raise ApiError({"type": "no_such_tool", "message": f"{name} is disabled."}, None)
        return super().answer_all(calls)


class SendsBareUtf8(Client):
    """The plain client escapes all but ASCII. This one escapes slashes instead, and indents."""

    def send(self, body):
        text = json.dumps(body, ensure_ascii=False, indent="\t").replace("/", "\\/")
        try:
            url = self.case["base_url"] + self.path
            response, chunks = post_bytes(url, text.encode(), self.headers())
        except wire.BROKEN as error:
            raise ApiError({"type": "connection_error", "message": str(error)}, None) from error
        return self.read_response(response, chunks)


def post_bytes(url, data, headers):
    """As `wire.post`, on a connection of its own."""
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc)) as connection:
        connection.request("POST", parts.path, data, headers)
        response, chunks = connection.getresponse(), []
        with suppress(*wire.BROKEN):
            while chunk := response.read1():
                chunks.append(chunk)
        return response, chunks


RESPELLING = [
    InlinesReferences,
    RenamesDefinitions,
    MovesObjectsIntoDefinitions,
    SortsSetsInSchemas,
    RestatesDefaultsOfSchemas,
    NamesTheDraft,
    WritesNullableTypesAsAlternatives,
    RestatesDefaultsOfTheApi,
    SendsExplicitNulls,
    WritesWholeNumbersAsDecimals,
    ReversesKeys,
    CutsTextIntoOtherBlocks,
    SendsAMessageForEachBlock,
    PrefersStrings,
    SendsResultsAsBlocks,
    SumsUsageOverAResumedTurn,
    MovesClientCallsBehindServerCalls,
    ThrowsOnADisabledMember,
    SendsBareUtf8,
]
