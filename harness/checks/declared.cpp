#include "harness/checks/checks.hpp"
#include "mock_server/api/request.hpp"
#include "mock_server/util/text.hpp"

#include <span>

namespace rehearse {
namespace {

const Rule k_declared_tool(
    {"declared/tool", Level::must, Basis::documented, "/agents-and-tools/tool-use/tool-reference",
     "Every request carries each tool as the application declared it: its type and version, "
     "schema, "
     "members and optional properties. A library may add fields, and reorder tools.",
     "A library strips `defer_loading`, or rewrites a tool's type to an older version."});

const Rule
    k_declared_extra({"declared/extra-tool", Level::should, Basis::documented,
                      "/agents-and-tools/tool-use/define-tools",
                      "A library adds no tool that the application did not declare.",
                      "A library makes up a definition for a tool that a search has found."});

const Rule k_declared_field(
    {"declared/field", Level::must, Basis::documented, "/api/messages",
     "Every request carries the application's model, system prompt, cache markers and other "
     "settings. "
     "After the first, `tool_choice` and `container` may change. `max_tokens` may be raised for "
     "thinking, or after a reply ran out.",
     "A library sends `system` on the first request only."});

const Rule k_declared_beta(
    {"declared/beta", Level::must, Basis::documented, "/api/beta-headers",
     "Every request carries the application's betas, beside any that the library adds.",
     "A library's own list of betas replaces the application's."});

const Rule k_declared_messages({"declared/messages", Level::must, Basis::documented,
                                "/api/messages",
                                "The first request carries the application's messages.",
                                "A library drops a document's `citations` setting."});

constexpr Comparison k_at_least{.allow_extra_fields = true, .null_is_absent = true};

/// Without what a library may leave out and still mean the same.
Json essentials(const Json& json) {
  Json kept = json.is_structured() ? Json(json.type()) : json;
  for (const Json& item : items_of(json)) kept.push_back(essentials(item));
  for (const auto& [key, value] : fields_of(json)) {
    const bool is_default = value.empty() || key == "$schema" || (key == "ttl" && value == "5m") ||
                            (key == "disable_parallel_tool_use" && value == false);
    if (!is_default) kept[key] = essentials(value);
  }
  return kept;
}

/// Sorts the lists whose order means nothing.
Json with_sets_sorted(Json json) {
  for (auto it = json.begin(); json.is_structured() && it != json.end(); ++it) {
    const bool is_set = json.is_object() && it->is_array() &&
                        (it.key() == "required" || it.key() == "allowed_callers");
    if (is_set) std::sort(it->begin(), it->end());
    *it = with_sets_sorted(std::move(*it));
  }
  return json;
}

std::string tool_identity(const Json& tool) {
  return text_or(tool, "name", text_or(tool, "mcp_server_name", text_of(tool, "type")));
}

/// The canonical form leaves out some of what must be passed on.
Json tool_form(const Json& conversation, const Json& body, size_t index) {
  const auto& fields = fields_of(conversation["tools"][index]);
  Json::object_t tool;
  tool.reserve(fields.size() + 2);
  tool.insert(fields.begin(), fields.end());
  for (const std::string key : {"cache_control", "eager_input_streaming"})
    tool[key] = get(body["tools"][index], key);
  return with_sets_sorted(std::move(tool));
}

/// A library may disable a member that the application did not mention. It may enable none.
std::optional<Difference> member_difference(const Json& declared, const Json& enabled,
                                            const Json& sent) {
  Json expected = Json::object();
  for (const auto& [member, loading] : fields_of(enabled)) {
    if (has_field(sent, member) || has_field(get(declared, "configs"), member))
      expected[member] = loading;
  }
  return first_difference({{"configs", expected}}, {{"configs", sent}});
}

void check_declared_tools(Assessor& assessor, const SeenRequest& request) {
  const Scenario& scenario = assessor.scenario;
  std::map<std::string, size_t> sent;
  for (size_t i = 0; const Json& tool : items_of(request.body, "tools"))
    sent.emplace(tool_identity(tool), i++);
  for (size_t i = 0; i < items_of(scenario.opening, "tools").size(); ++i) {
    const Json& declared = scenario.opening["tools"][i];
    const std::string name = tool_identity(declared);
    const auto found = sent.extract(name);
    if (!found) {
      assessor.report(k_declared_tool, request.turn, fmt::format("the tool {} was not sent", name),
                      {"tools", declared, nullptr});
      continue;
    }
    Json expected = essentials(tool_form(scenario.conversation, scenario.opening, i));
    const Json actual = tool_form(request.conversation, request.body, found.mapped());
    // An undated type means the newest dated one.
    if (has_field(expected, "type") &&
        text_of(actual, "type").starts_with(text_or(expected, "type") + "_20"))
      expected.erase("type");
    const bool is_toolset = !has_field(declared, "name") && !has_field(declared, "mcp_server_name");
    auto difference =
        is_toolset ? member_difference(declared, get(expected, "configs"), get(actual, "configs"))
                   : std::nullopt;
    if (is_toolset) expected.erase("configs");
    if (!difference) difference = first_difference(expected, actual, k_at_least);
    if (difference) {
      assessor.report(k_declared_tool, request.turn,
                      fmt::format("the tool {} was not sent as declared", name),
                      within(fmt::format("tools.{}", found.mapped()), *difference));
    }
  }
  for (const auto& [name, index] : sent) {
    assessor.report(k_declared_extra, request.turn,
                    fmt::format("the tool {} was never declared", name),
                    {fmt::format("tools.{}", index)});
  }
}

Json markers_in(const Json& json) {
  Json markers = Json::array();
  for (auto it = json.begin(); json.is_structured() && it != json.end(); ++it) {
    const bool is_marker = json.is_object() && it.key() == "cache_control" && !it->is_null();
    for (const Json& marker :
         is_marker ? Json::array({text_or(*it, "ttl", "5m")}) : markers_in(*it))
      markers.push_back(marker);
  }
  return markers;
}

void check_markers(Assessor& assessor, const SeenRequest& request, const std::string& key) {
  const Json expected = markers_in(get(assessor.scenario.opening, key));
  const Json actual = markers_in(get(request.body, key));
  for (const Json& lifetime : expected) {
    if (std::ranges::count(items_of(actual), lifetime) >=
        std::ranges::count(items_of(expected), lifetime))
      continue;
    return assessor.report(k_declared_field, request.turn,
                           fmt::format("a cache marker in {} was lost or changed", key),
                           {key, expected, actual});
  }
}

/// A library may add a thinking budget to `max_tokens`, or retry a reply that ran out of them.
bool may_raise_limit(const Scenario& scenario, const SeenRequest& request) {
  return has_field(request.body, "thinking") ||
         std::ranges::any_of(std::span(scenario.turns).first(request.turn),
                             [](const ScenarioTurn& turn) {
                               return text_of(turn.read.message, "stop_reason") == "max_tokens";
                             });
}

void check_declared_fields(Assessor& assessor, const SeenRequest& request) {
  for (const auto& [key, declared] : fields_of(assessor.scenario.opening)) {
    const Json& sent = get(request.body, key);
    std::optional<Difference> difference;
    if (key == "messages" || key == "tools" ||
        (request.turn > 0 && (key == "tool_choice" || key == "container")))
      continue;
    if (key == "max_tokens") {
      if (sent < declared || (sent != declared && !may_raise_limit(assessor.scenario, request)))
        difference = {"", declared, sent};
    } else if (key == "system") {
      check_markers(assessor, request, key);
      const auto lost = [&](const Json& block) {
        return !contains(joined_text(sent), text_of(block, "text"));
      };
      if (std::ranges::any_of(items_of(declared), lost))
        difference = {"", joined_text(declared), joined_text(sent)};
    } else if (key == "container") {
      const auto as_object = [](const Json& value) {
        return value.is_string() ? Json{{"id", value}} : value;
      };
      difference = first_difference(essentials(as_object(declared)), as_object(sent), k_at_least);
    } else if (key != "tool_choice" || !sent.is_null() ||
               !same_json(declared, {{"type", "auto"}})) {
      difference = first_difference(with_sets_sorted(essentials(declared)), with_sets_sorted(sent),
                                    k_at_least);
    }
    if (difference)
      assessor.report(k_declared_field, request.turn, key + " was not sent as declared",
                      within(key, *difference));
  }
}

} // namespace

void check_declared(Assessor& assessor, const SeenRequest& request) {
  // Tools that are as in the turn before have been judged.
  if (request.turn == 0 ||
      !same_json(get(assessor.transcript.served(request.turn - 1)->body, "tools"),
                 get(request.body, "tools"))) {
    check_declared_tools(assessor, request);
  }
  check_declared_fields(assessor, request);
  const auto betas = betas_in(request.headers);
  for (const auto& beta : assessor.scenario.betas) {
    if (has(betas, beta)) continue;
    assessor.report(k_declared_beta, request.turn, fmt::format("the beta {} was not sent", beta),
                    {"anthropic-beta", beta, betas});
  }
  if (request.turn > 0) return;
  check_markers(assessor, request, "messages");
  if (auto difference = first_difference(essentials(assessor.scenario.conversation["messages"]),
                                         request.conversation["messages"], k_at_least)) {
    assessor.report(k_declared_messages, 0, "the opening messages were changed",
                    within("messages", *difference));
  }
}

} // namespace rehearse
