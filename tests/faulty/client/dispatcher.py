"""Runs a reply's calls, and words their results."""

from faulty.client.wire import post_json

OFF_BY_DEFAULT = {"file_upload", "read_console", "read_network", "javascript_exec"}
HALT_TEXT = {
    "computer": "Not executed: an earlier computer action in this turn failed.",
    "browser": "Not executed: an earlier action in this turn failed.",
}


def failure(text):
    return {"content": text, "is_error": True}


class Dispatcher:
    def answer_all(self, calls):
        self.halted = set()
        return [self.answer(call) for call in calls]

    def answer(self, call):
        refusal = self.refusal(call)
        answer = failure(refusal) if refusal else self.handle(call)
        if answer["is_error"]:
            self.halt(call)
        return self.result(call, answer)

    def refusal(self, call):
        """Why the call must not run, or None."""
        toolset, name = self.route(call)
        if self.is_halted(call):
            return self.halt_text(toolset)
        if call["id"] in self.broken:
            return "The input is not valid JSON: " + self.broken[call["id"]]
        if not (self.has_member(toolset, name) if toolset else self.has_tool(name)):
            return f"There is no tool called {name}."
        return None

    def route(self, call):
        return call.get("toolset_name"), call["name"]

    def has_tool(self, name):
        return self.tool_named(name) is not None

    def tool_named(self, name):
        return next((tool for tool in self.request["tools"] if tool.get("name") == name), None)

    def has_member(self, toolset, name):
        return any(
            self.is_enabled(name, tool.get("configs", {}))
            for tool in self.request["tools"]
            if tool.get("type", "").startswith(toolset + "_toolset_")
        )

    def is_enabled(self, name, configs):
        return configs.get(name, {}).get("enabled", name not in OFF_BY_DEFAULT)

    def halt(self, call):
        if "toolset_name" in call:
            self.halted.add(call["toolset_name"])

    def is_halted(self, call):
        return call.get("toolset_name") in self.halted

    def halt_text(self, toolset):
        return HALT_TEXT.get(toolset, "Not executed.")

    def handle(self, call):
        toolset, name = self.route(call)
        body = {"toolset": toolset, "name": name, "input": self.arguments(call)}
        return post_json(self.case["tool_url"], body)

    def arguments(self, call):
        return call["input"]

    def result(self, call, answer):
        result = {"type": "tool_result", "tool_use_id": call["id"]}
        if "toolset_name" in call:
            result["toolset_name"] = call["toolset_name"]
        if answer["is_error"]:
            return result | {"is_error": True, "content": self.error_text(answer["content"])}
        return result | {"content": self.result_content(answer["content"])}

    def error_text(self, text):
        return text or "The tool failed."

    def result_content(self, content):
        if isinstance(content, str):
            return content
        return [self.result_block(block) for block in content]

    def result_block(self, block):
        return block
