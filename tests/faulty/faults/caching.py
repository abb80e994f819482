"""Faults in placing cache markers."""

from faulty.client.loop import Client, blocks_in
from faulty.faults import fault


class Marks(Client):
    def body(self):
        body = super().body()
        for place in self.places(body, list(blocks_in(body))):
            place["cache_control"] = {"type": "ephemeral"}
        return body


@fault("scenario/expectation", "caching/programmatic-unmarked")
class MarksTheLastBlock(Marks):
    def places(self, body, blocks):
        return blocks[-1:]


@fault("programmatic/cache-marker", "caching/programmatic-unmarked")
class MarksTheLastCall(Marks):
    def places(self, body, blocks):
        return list(filter(self.is_call, blocks))[-1:]


@fault("tool-search/deferred-cache-marker", "caching/deferred-tool-last")
class MarksTheLastTool(Marks):
    def places(self, body, blocks):
        return body.get("tools", [])[-1:]


@fault("cache/too-many-markers", "caching/stable-prefix")
class MarksEveryTool(Marks):
    def places(self, body, blocks):
        return body.get("tools", [])


@fault("cache/too-many-markers", "caching/four-markers")
class AddsAMarkerWithoutCounting(MarksTheLastBlock):
    pass


@fault("cache/lifetime-order", "caching/lifetimes")
class PutsAShortLifetimeFirst(MarksTheLastTool):
    pass


@fault("request/unknown-field", "caching/thinking-unmarked")
class MarksTheStartOfTheReply(Marks):
    def places(self, body, blocks):
        return [message["content"][0] for message in body["messages"][-2:-1]]


@fault("declared/field", "caching/lifetimes")
class DropsLifetimes(Marks):
    def places(self, body, blocks):
        return [block for block in blocks if "cache_control" in block]


@fault("declared/field", "caching/marker-on-result")
class DropsMarkersFromResults(Client):
    def body(self):
        body = super().body()
        for block in blocks_in(body):
            if block["type"] == "tool_result":
                block.pop("cache_control", None)
        return body
