#include "harness/scenario/features.hpp"

#include "mock_server/api/request.hpp"
#include "mock_server/util/text.hpp"

#include <set>

namespace rehearse {
namespace {

using FeatureSet = std::set<std::string>;

void add_tool_features(const Tool& tool, FeatureSet& features) {
  if (tool.type == nullptr) {
    features.emplace("tools");
  } else {
    const bool on_server = tool.kind == ToolKind::server || tool.kind == ToolKind::mcp;
    features.insert((on_server                        ? "server-tools."
                     : tool.kind == ToolKind::toolset ? "toolsets."
                                                      : "client-tools.") +
                    tool.type->family);
  }
  if (tool.kind == ToolKind::toolset && tool.json["configs"]) features.emplace("toolsets.configs");
  for (const std::string key : {"strict", "input_examples", "eager_input_streaming",
                                "defer_loading", "allowed_callers", "cache_control"}) {
    if (tool.json[key]) features.insert("tools." + key);
  }
}

void add_input_features(const Request& request, FeatureSet& features) {
  for (const Turn& turn : request.turns) {
    if (turn.role != Role::user) features.insert("input." + std::string(to_string(turn.role)));
  }
  for (const auto* blocks : {&request.system, &request.blocks}) {
    for (const Block& block : *blocks) {
      if (block.kind != BlockKind::text) features.insert("input." + std::string(block.type));
      if (block.cache_control) features.emplace("input.cache_control");
    }
  }
}

} // namespace

std::vector<std::string> required_features(const Scenario& scenario, const Request& request) {
  const auto stated = strings_of(get(scenario.file->root(), "features"));
  FeatureSet features(stated.begin(), stated.end());
  if (!scenario.host().is_null()) return {features.begin(), features.end()};
  for (const Tool& tool : request.tools) add_tool_features(tool, features);
  add_input_features(request, features);
  for (const auto [key, value] : request.body.fields()) {
    if (key != "model" && key != "max_tokens" && key != "messages" && key != "tools") {
      features.insert("param." + std::string(key));
    }
  }
  if (!scenario.betas.empty()) features.emplace("betas");
  for (const ScenarioTurn& turn : scenario.turns) {
    for (const ExpectedCall& call : turn.calls) {
      for (const Json& block : items_of(call.result)) {
        if (text_of(block, "type") != "text") features.insert("results." + text_or(block, "type"));
      }
    }
  }
  return {features.begin(), features.end()};
}

bool is_claimed(const std::string& feature, const std::vector<std::string>& claims) {
  bool claimed = false;
  for (const auto& claim : claims) {
    if (claim.starts_with('!') && glob_matches(claim.substr(1), feature)) return false;
    claimed = claimed || glob_matches(claim, feature);
  }
  return claimed;
}

} // namespace rehearse
