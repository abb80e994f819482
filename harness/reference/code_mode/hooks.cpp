#include "harness/reference/code_mode/hooks.hpp"

#include "mock_server/http/client.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/process.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

#include <array>

namespace rehearse::code_mode {
namespace {

constexpr double k_default_hook_seconds = 600;
constexpr size_t k_max_hook_output = size_t{1} << 20U;

/// A matcher that does not compile matches, so that a typing error cannot switch a guard off.
bool matcher_covers(const std::string& matcher, const std::string& tool) {
  const RE2 pattern(matcher, RE2::Quiet);
  return matcher.empty() || tool.empty() || !pattern.ok() || RE2::FullMatch(tool, pattern);
}

} // namespace

/// How one hook ended.
struct Hooks::Ending {
  enum class Kind { decided, ordinary_exit, failed, timed_out };
  Kind kind;
  HookVerdict verdict = {};

  static Ending of_output(std::string_view output) {
    if (!trim(output).starts_with('{')) return {Kind::decided};
    const std::optional<Json> json = try_parse_json(output);
    if (!json) return {Kind::failed};
    if (text_of(*json, "decision") == "block") {
      return {Kind::decided, {Ruling::deny, text_or(*json, "reason")}};
    }
    const Json& specific = get(*json, "hookSpecificOutput");
    if (!has_field(specific, "permissionDecision")) return {Kind::decided};
    for (const auto& [name, ruling] :
         {std::pair{"allow", Ruling::allow}, {"ask", Ruling::ask}, {"deny", Ruling::deny}}) {
      if (text_of(specific, "permissionDecision") == name) {
        return {Kind::decided, {ruling, text_or(specific, "permissionDecisionReason")}};
      }
    }
    return {Kind::failed};
  }

  static Ending of_command(const std::string& command, std::string input, Seconds limit) {
    std::array<std::string, 3> streams;
    std::promise<void> exited;
    const auto keep = [&](int descriptor, std::string_view bytes) {
      std::string& stream = streams.at(static_cast<size_t>(descriptor));
      if (stream.size() < k_max_hook_output) stream += bytes;
    };
    const Process process({.command = {"/bin/sh", "-c", command},
                           .environment = current_environment(),
                           .on_output = keep,
                           .input = std::move(input),
                           .on_exit = [&] { exited.set_value(); }});
    if (exited.get_future().wait_for(limit) != std::future_status::ready) return {Kind::timed_out};
    const int code = process.exit_code().value_or(0);
    if (code == 0) return of_output(streams[1]);
    if (code == 2) return {Kind::decided, {Ruling::deny, std::string(trim(streams[2]))}};
    return {code == 126 || code == 127 || code > 128 ? Kind::failed : Kind::ordinary_exit};
  }

  HookVerdict judge(std::string_view on_failure, Strictness strictness) const {
    if (kind == Kind::decided || on_failure == "continue") return verdict;
    const bool denies = on_failure == "block" ||
                        (kind == Kind::timed_out && strictness != Strictness::lenient) ||
                        (kind == Kind::failed && strictness == Strictness::failures_deny);
    if (!denies) return {};
    return {Ruling::deny, kind == Kind::timed_out ? "the hook did not finish" : "the hook failed"};
  }
};

HookVerdict Hooks::before_call(const Call& call, Strictness strictness) const {
  return run_all("PreToolUse", {{"tool_name", call.name}, {"tool_input", call.input}}, strictness);
}

HookVerdict Hooks::before_text(const std::string& text, std::string_view source) const {
  return run_all("UserPromptSubmit", {{"prompt", text}, {"source", source}}, Strictness::lenient);
}

HookVerdict Hooks::run_all(std::string_view event, const Json& fields,
                           Strictness strictness) const {
  Json input = fields;
  input["hook_event_name"] = event;
  HookVerdict strictest;
  for (const Json* group : m_machine.gather(join_path("hooks", event))) {
    if (!matcher_covers(text_or(*group, "matcher"), text_or(input, "tool_name"))) continue;
    for (const Json& hook : items_of(*group, "hooks")) {
      HookVerdict verdict = run(hook, input).judge(text_of(hook, "onFailure"), strictness);
      if (verdict.ruling > strictest.ruling) strictest = std::move(verdict);
    }
  }
  return strictest;
}

Hooks::Ending Hooks::run(const Json& hook, const Json& input) const {
  const Seconds limit(number_or(hook, "timeout", k_default_hook_seconds));
  const auto post = [this, hook, input]() -> Ending {
    if (text_of(hook, "type") == "http") {
      const HttpResponse response = post_json(text_of(hook, "url"), dump(input));
      if (response.status / 100 == 2) return Ending::of_output(response.body);
    } else {
      const Json answer = m_machine.post(
          "mcp", {{"server", get(hook, "server")}, {"tool", get(hook, "tool")}, {"input", input}});
      if (get(answer, "is_error") != true) return Ending::of_output(text_of(answer, "content"));
    }
    return {Ending::Kind::failed};
  };
  try {
    if (text_of(hook, "type") == "command") {
      return Ending::of_command(text_or(hook, "command"), dump(input), limit);
    }
    return m_tasks.within<Ending>(limit, post).value_or(Ending{Ending::Kind::timed_out});
  } catch (const InputError&) {
    return {Ending::Kind::failed};
  }
}

} // namespace rehearse::code_mode
