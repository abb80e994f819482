"""Faults in reading a call's input."""

import contextlib
import json
from array import array

from faulty.client.loop import Client, without
from faulty.faults import fault


def repaired(text):
    for ending in ("", '"}', "}"):
        with contextlib.suppress(ValueError):
            return json.loads(text + ending)
    return {}


@fault("dispatch/input", "tools/single-call", "tools/input-fragments")
class ParsesEachFragment(Client):
    def add_fragment(self, index, fragment):
        with contextlib.suppress(ValueError):
            self.blocks[index]["input"] = json.loads(fragment)


@fault("dispatch/input", "tools/input-fragments")
class DropsAFragmentThatRepeats(Client):
    last_fragment = None

    def add_fragment(self, index, fragment):
        if fragment != self.last_fragment:
            super().add_fragment(index, fragment)
        self.last_fragment = fragment


@fault("dispatch/input", "programmatic/single-call", "tools/input-in-block-start")
class OverwritesWholeInput(Client):
    def stop_block(self, index):
        if "input" in self.blocks[index]:
            self.blocks[index]["input"] = {}
        super().stop_block(index)


@fault(
    "dispatch/not-run",
    "tools/no-arguments",
)
class TakesEmptyInputForBroken(Client):
    def stop_block(self, index):
        if self.fragments.get(index) == "":
            self.on_broken_input(self.blocks[index], "")
        super().stop_block(index)


@fault("request/invalid-field", "tools/no-arguments", "server-tools/advisor")
class LeavesEmptyInputOut(Client):
    def echo_block(self, block):
        return block if block.get("input") else without(block, "input")


@fault("loop/stopped-early", "tools/illegal-escape")
class ThrowsOnBrokenInput(Client):
    def on_broken_input(self, block, text):
        raise SyntaxError("bad escaped character")


@fault("dispatch/forbidden", "tools/invalid-json", "tools/illegal-escape")
class RunsBrokenInputAsEmpty(Client):
    def on_broken_input(self, block, text):
        pass


@fault(
    "dispatch/forbidden",
    "stop-reasons/max-tokens-in-input",
    "stop-reasons/context-window-exceeded",
)
class RepairsCutInput(Client):
    def parse_input(self, text):
        return repaired(text)

    def wants_calls(self, message):
        return message["stop_reason"] != "refusal"


@fault("dispatch/unasked", "stop-reasons/incomplete-block")
class RunsAnIncompleteBlock(Client):
    def on_broken_input(self, block, text):
        self.handle(block | {"input": repaired(text)})


@fault("dispatch/forbidden", "streaming/eof-in-tool-input", "streaming/eof-before-stop-reason")
class RunsWhatArrivedBeforeTheEnd(Client):
    def on_early_end(self):
        for index, text in self.fragments.items():
            self.handle(self.blocks[index] | {"input": repaired(text)})
        super().on_early_end()


@fault("dispatch/forbidden", "errors/error-in-tool-input")
class FlushesOpenCallsOnAnError(RunsWhatArrivedBeforeTheEnd):
    def on_error(self, error):
        self.on_early_end()


@fault("dispatch/input", "tools/big-integer")
class ReadsNumbersAsDoubles(Client):
    def parse_input(self, text):
        return json.loads(text, parse_int=lambda digits: int(float(digits)))


@fault("dispatch/input", "tools/input-values", "client-tools/text-editor", "toolsets/browser-batch")
class DropsFalsyArguments(Client):
    def parse_input(self, text):
        return json.loads(text, object_hook=lambda fields: {k: v for k, v in fields.items() if v})


@fault("dispatch/not-run", "toolsets/computer-members", "toolsets/computer-screenshot")
class SkipsCallsWithoutArguments(Client):
    def refusal(self, call):
        return super().refusal(call) if call["input"] else "The input is missing."


@fault("dispatch/input", "client-tools/memory", "client-tools/text-editor")
class TrimsArguments(Client):
    def arguments(self, call):
        return {k: v.strip() if isinstance(v, str) else v for k, v in call["input"].items()}


@fault("dispatch/not-run", "client-tools/bash")
class NeedsABashCommand(Client):
    def refusal(self, call):
        if call["name"] == "bash" and "command" not in call["input"]:
            return "command is required"
        return super().refusal(call)


@fault("dispatch/input", "tools/input-values")
class ReadsDecimalsInSinglePrecision(Client):
    def parse_input(self, text):
        return json.loads(text, parse_float=lambda digits: array("f", [float(digits)])[0])
