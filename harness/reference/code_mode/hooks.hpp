#pragma once

#include "harness/reference/code_mode/permission_rules.hpp"

namespace rehearse::code_mode {

/// Which hooks that give no decision deny a call, unless their `onFailure` says otherwise.
enum class Strictness { lenient, time_outs_deny, failures_deny };

struct HookVerdict {
  Ruling ruling = Ruling::none;
  std::string reason;
};

/// Runs the hooks of every settings layer, and gives the strictest of their verdicts. Thread-safe.
class Hooks {
public:
  Hooks(const Machine& machine, Tasks& tasks) : m_machine(machine), m_tasks(tasks) {}

  HookVerdict before_call(const Call& call, Strictness strictness) const;

  /// `source` is `user` for a message, and `poll_event` for the output of code.
  HookVerdict before_text(const std::string& text, std::string_view source) const;

private:
  struct Ending;

  HookVerdict run_all(std::string_view event, const Json& fields, Strictness strictness) const;
  Ending run(const Json& hook, const Json& input) const;

  const Machine& m_machine;
  Tasks& m_tasks;
};

} // namespace rehearse::code_mode
