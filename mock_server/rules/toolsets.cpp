#include "mock_server/rules/review.hpp"

namespace rehearse {
namespace {

const Rule k_no_member(
    {"toolset/no-member-enabled", Level::must, Basis::documented, k_tool_reference,
     "A toolset has at least one enabled member.",
     "tools: [{<<: *computer, configs: {screenshot: &off {enabled: false}, cursor_position: *off, "
     "left_mouse_down: *off, left_mouse_up: *off, zoom: *off, left_click: *off, right_click: *off, "
     "middle_click: *off, double_click: *off, triple_click: *off, left_click_drag: *off, "
     "mouse_move: *off, scroll: *off, type: *off, key: *off, hold_key: *off, wait: *off}}]",
     "tools: [{<<: *computer, configs: {screenshot: {enabled: false}}}]"});

const Rule k_mixed_deferral(
    {"toolset/mixed-deferral", Level::must, Basis::documented, k_tool_reference,
     "A toolset loads as one definition, so its enabled members agree on `defer_loading`.",
     "tools: [*search, {<<: *computer, configs: {zoom: {defer_loading: true}}}]",
     "tools: [*search, {<<: *computer, configs: {zoom: {defer_loading: true, enabled: false}}}]"});

const Rule k_toolset_option(
    {"toolset/unsupported-option", Level::must, Basis::documented, k_tool_reference,
     "A toolset cannot be strict, and cannot be called from code.",
     "tools: [*code, {<<: *computer, allowed_callers: [code_execution_20260120]}]",
     "tools: [*code, {<<: *computer, allowed_callers: [direct]}]"});

const Rule k_streaming_beta(
    {"toolset/streaming-beta", Level::must, Basis::documented, k_tool_reference,
     "A toolset does not go with the fine-grained streaming beta. Set `eager_input_streaming` on "
     "custom tools instead.",
     "tools: [*computer], headers: {anthropic-beta: fine-grained-tool-streaming-2025-05-14}",
     "tools: [*computer, {<<: *lookup, eager_input_streaming: true}]"});

} // namespace

void check_toolsets(const Request& request, Review& review) {
  for (const Tool& tool : request.tools) {
    if (tool.kind != ToolKind::toolset) continue;
    const std::string path = request.path(tool);
    int enabled = 0;
    int deferred = 0;
    for (const auto& member : tool.type->members) {
      if (!tool.is_enabled(member)) continue;
      ++enabled;
      deferred += tool.is_deferred(member) ? 1 : 0;
    }
    if (enabled == 0)
      review.at(k_no_member, path + ".configs", "at least one member must be enabled");
    if (deferred != 0 && deferred != enabled) {
      review.at(k_mixed_deferral, path + ".configs",
                "all enabled members must have the same defer_loading");
    }
    if (tool.json["strict"].is_true()) {
      review.at(k_toolset_option, path + ".strict", "is not supported on a toolset");
    }
    if (tool.allows_calls_from_code()) {
      review.at(k_toolset_option, path + ".allowed_callers",
                R"(a toolset accepts only ["direct"])");
    }
    if (request.has_beta("fine-grained-tool-streaming-2025-05-14")) {
      review.at(k_streaming_beta, path,
                "a toolset cannot be used with the beta fine-grained-tool-streaming-2025-05-14");
    }
  }
}

} // namespace rehearse
