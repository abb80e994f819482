"""A request's fields as Pydantic AI's model settings."""

from typing import Any, cast

from protocol import Case, Json, Unsupported, blocks_of, without
from pydantic_ai.models.anthropic import AnthropicModelSettings

SAME_NAME = ("max_tokens", "stop_sequences", "temperature", "top_k", "top_p")
PREFIXED = (
    "container",
    "context_management",
    "inference_geo",
    "metadata",
    "service_tier",
    "speed",
    "thinking",
)


def ttl(marker: Json) -> Any:
    return marker.get("ttl", "5m")


def tool_choice(choice: Json) -> Json:
    named = {"auto": "auto", "any": "required", "none": "none", "tool": [choice.get("name")]}
    settings: Json = {"tool_choice": named[choice["type"]]}
    if "disable_parallel_tool_use" in choice:
        settings["parallel_tool_calls"] = not choice["disable_parallel_tool_use"]
    return settings


def block_settings(request: Json) -> Json:
    """What the wire says on a block, and the library for the whole request."""
    settings: Json = {}
    system = blocks_of(request.get("system", []))
    if any("cache_control" in block for block in system[:-1]):
        raise Unsupported("only the end of the system prompt takes a cache marker")
    if system and "cache_control" in system[-1]:
        settings["anthropic_cache_instructions"] = ttl(system[-1]["cache_control"])
    blocks = [block for message in request["messages"] for block in blocks_of(message["content"])]
    if any(block.get("citations") == {"enabled": True} for block in blocks):
        settings["citations"] = True
    return settings


def model_settings(case: Case) -> AnthropicModelSettings:
    settings: Json = {"anthropic_betas": case.betas, **block_settings(case.request)}
    fields = without(case.request, "model", "stream", "system", "messages", "tools")
    for key, value in fields.items():
        if key in SAME_NAME:
            settings[key] = value
        elif key in PREFIXED:
            settings[f"anthropic_{key}"] = value
        elif key == "tool_choice":
            settings |= tool_choice(value)
        elif key == "cache_control":
            settings["anthropic_cache"] = ttl(value)
        else:
            settings.setdefault("extra_body", {})[key] = value
    return cast(AnthropicModelSettings, settings)
