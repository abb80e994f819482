#include "harness/reference/code_mode/launch.hpp"

#include "mock_server/util/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse::code_mode {
namespace {

using Version = std::vector<int>;

/// The switch as one place sets it. `place` is the path of an object with `env`.
std::string_view switch_in(const Machine& machine, std::string_view place) {
  return machine.text(join_path(place, "env.CLAUDE_CODE_EXPERIMENTAL_CODE_MODE"));
}

/// A project's settings have no say, so that a cloned repository cannot turn Code Mode on.
bool is_requested(const Machine& machine) {
  const std::string_view shell = switch_in(machine, "");
  const std::string_view user = switch_in(machine, "settings.user");
  if (shell == "0" || user == "0" || switch_in(machine, "settings.flag") == "0") return false;
  return shell == "1" || user == "1";
}

bool in_some_layer(const Machine& machine, std::string_view path) {
  return std::ranges::any_of(machine.at("settings"), [&](const Json& layer) {
    return !text_of(at_path(layer, path)).empty();
  });
}

/// Settings override the shell, and the more binding layer overrides the less.
std::string variable(const Machine& machine, std::string_view name) {
  for (const char* layer : {"managed", "flag", "local", "project", "user"}) {
    const Json& value = machine.at(fmt::format("settings.{}.env.{}", layer, name));
    if (value.is_string()) return value;
  }
  return text_or(machine.at("env"), name);
}

bool is_recent_release(std::string_view text) {
  Version version;
  for (const auto part : split(text, '.')) version.push_back(std::atoi(std::string(part).c_str()));
  return version >= Version{2, 1, 323};
}

bool is_supported_model(const std::string& model) {
  // A minor version has at most two digits, which tells it from a date.
  static const RE2 form(R"(claude-(opus|sonnet|haiku|fable)-(\d{1,2})(?:-(\d{1,2}))?(?:-.*)?)");
  std::string family;
  int major = 0;
  std::string minor;
  if (!RE2::FullMatch(model, form, &family, &major, &minor)) return false;
  return Version{major, std::atoi(minor.c_str())} >= Version{5, family == "fable" ? 2 : 5};
}

bool has_own_credentials(const Machine& machine) {
  static const RE2 header(R"((?im)^\s*(authorization|x-api-key)\s*:)");
  return in_some_layer(machine, "apiKeyHelper") ||
         !variable(machine, "ANTHROPIC_AUTH_TOKEN").empty() ||
         RE2::PartialMatch(variable(machine, "ANTHROPIC_CUSTOM_HEADERS"), header);
}

bool excludes_repl(const Machine& machine) {
  const Json& named = machine.at("options.tools");
  return machine.is_set("options.restricted") ||
         (!named.is_null() && !has(strings_of(named), k_repl)) ||
         has(strings_of(machine.at("options.disallowed_tools")), k_repl) ||
         std::ranges::any_of(machine.gather("permissions.deny"),
                             [](const Json* rule) { return text_of(*rule) == k_repl; });
}

/// Why Code Mode cannot start here, or nothing.
std::string_view find_obstacle(const Machine& machine) {
  const auto is_on = [&](std::string_view name) {
    const std::string value = variable(machine, name);
    return !value.empty() && value != "0";
  };
  const auto checks_calls = [](const Json& mod) { return get(mod, "checks_tool_calls") == true; };
  const std::initializer_list<std::pair<bool, std::string_view>> obstacles = {
      {switch_in(machine, "settings.managed") == "0",
       "your organization's settings don't allow it"},
      {machine.is_set("account.hipaa") || machine.is_set("account.zero_data_retention"),
       "it doesn't work with HIPAA or zero data retention"},
      {!machine.is_set("account.open") || !is_recent_release(machine.text("version")),
       "it isn't open to your account yet"},
      {machine.text("surface") != "terminal", "it only works in an interactive terminal"},
      {!machine.is_set("native"), "it needs the native build"},
      {machine.text("platform") == "windows" && !machine.is_set("git"), "it needs Git for Windows"},
      {machine.text("account.provider") != "anthropic" || is_on("ANTHROPIC_BASE_URL"),
       "it only works with the Anthropic API"},
      {has_own_credentials(machine), "it doesn't work with an API key helper"},
      {!is_supported_model(text_or(machine.request(), "model")),
       "it only works with Opus 5.5, Sonnet 5.5 and later models"},
      {machine.is_set("options.remote_control"), "it doesn't work in background jobs"},
      {is_on("DISABLE_TELEMETRY"), "it needs settings that Claude Code downloads from Anthropic"},
      {is_on("CLAUDE_CODE_ENABLE_TELEMETRY") || is_on("ENABLE_BETA_TRACING_DETAILED"),
       "OpenTelemetry is on"},
      {std::ranges::any_of(machine.at("mods"), checks_calls),
       "it doesn't yet work with an installed mod"},
      {is_on("CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS"),
       "it can't be used together with agent teams yet"},
      {excludes_repl(machine), "this launch's tool options leave out REPL"},
  };
  for (const auto& [applies, reason] : obstacles) {
    if (applies) return reason;
  }
  return {};
}

Launch launch_afresh(const Machine& machine) {
  const auto unavailable = [](std::string_view reason) {
    return Launch{false, fmt::format("Code Mode (experimental) isn't available: {}", reason)};
  };
  if (!is_requested(machine)) return {};
  if (const auto obstacle = find_obstacle(machine); !obstacle.empty()) return unavailable(obstacle);
  if (!machine.is_set("confirmed")) {
    if (!machine.allows("confirm")) return {};
    if (!machine.allows("save")) return unavailable("couldn't save your answer");
  }
  return {true, "Code Mode (experimental) is on"};
}

} // namespace

Launch launch(const Machine& machine) {
  if (machine.at("resume").is_null()) return launch_afresh(machine);
  if (!machine.is_set("resume.code_mode")) return {};
  Launch resumed = launch_afresh(machine);
  resumed.refused = !resumed.code_mode;
  return resumed;
}

} // namespace rehearse::code_mode
