"""Drivers for the SDK's toolset classes, whose members return typed results and not blocks."""

import re
from collections.abc import Sequence
from typing import Any

from anthropic import BaseModel, tools
from protocol import Case, Json, Unsupported, blocks_of, without


def options(definition: Json) -> Json:
    return {
        "configs": definition.get("configs"),
        "tool_configs": without(definition, "type", "configs"),
        "confirm": lambda context: True,
    }


def text_of(blocks: list[Json]) -> str:
    return "\n".join(block["text"] for block in blocks if block["type"] == "text")


def member_result(name: str, blocks: list[Json]) -> tools.BetaScreenshotResult | str:
    images = [block["source"] for block in blocks if block["type"] == "image"]
    if name not in ("screenshot", "zoom"):
        if images:
            raise Unsupported(f"{name} cannot return an image")
        return text_of(blocks)
    if len(images) != 1 or text_of(blocks):
        raise Unsupported(f"{name} can only return one image")
    return tools.BetaScreenshotResult(**without(images[0], "type"))


class Computer(tools.BetaAbstractComputerToolset20260801):
    def __init__(self, case: Case, definition: Json) -> None:
        super().__init__(**options(definition))
        self.case = case

    def execute(self, context: object, name: str, input: BaseModel) -> Any:
        blocks = blocks_of(self.case.call(name, input.to_dict(), "computer"))
        if name != "cursor_position":
            return member_result(name, blocks)
        if not (point := re.fullmatch(r"X=(\d+),Y=(\d+)", text_of(blocks))):
            raise Unsupported("cursor_position can only return a point")
        return tools.BetaComputerCursorPositionResult(x=int(point[1]), y=int(point[2]))


class AnyFile:
    """A file policy that hides nothing. No file is ever opened."""

    def resolve_upload_paths(self, context: object, paths: Sequence[str]) -> list[str]:
        return list(paths)

    def resolve_upload_documents(self, context: object, document_ids: Sequence[str]) -> list[str]:
        return list(document_ids)

    def is_path_visible(self, path: str) -> bool:
        return True


class Browser(tools.BetaAbstractBrowserToolset20260801):
    def __init__(self, case: Case, definition: Json) -> None:
        super().__init__(**options(definition), file_policy=AnyFile())
        self.case = case
        self.state: Json = {"tabs": []}

    def execute(self, context: object, name: str, input: BaseModel) -> Any:
        arguments = input.to_dict()
        blocks = blocks_of(self.case.call(name, arguments, "browser"))
        self.state = next((b for b in blocks if b["type"] == "browser_state"), self.state)
        if name == "navigate":
            return tools.BetaBrowserNavigateResult(url=str(arguments["url"]), title=text_of(blocks))
        if name in ("new_tab", "switch_tab"):
            return next(tab for tab in self.state["tabs"] if tab.get("active"))
        return self.state["tabs"] if name == "list_tabs" else member_result(name, blocks)

    def _browser_state(self, context: object) -> tools.BetaBrowserState:
        changes = self.state.pop("state_changes", [])
        return tools.BetaBrowserState(tabs=self.state["tabs"], state_changes=changes)
