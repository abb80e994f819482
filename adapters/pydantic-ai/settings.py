"""A request's fields as Pydantic AI's model settings."""

from typing import Any, cast

from protocol import Case, Json, without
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


def model_settings(case: Case) -> AnthropicModelSettings:
    settings: Json = {"anthropic_betas": case.betas}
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
