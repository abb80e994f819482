#include "harness/reference/code_mode/call_gate.hpp"

namespace rehearse::code_mode {
namespace {

constexpr std::chrono::seconds k_countdown = std::chrono::minutes(2);

} // namespace

CallGate::CallGate(const Machine& machine, Tasks& tasks)
    : m_machine(machine), m_tasks(tasks), m_hooks(machine, tasks),
      m_mode(machine.text("permission_mode")) {}

std::string CallGate::mode() const {
  const std::lock_guard lock(m_mutex);
  return m_mode;
}

void CallGate::set_mode(std::string mode) {
  const std::lock_guard lock(m_mutex);
  m_mode = std::move(mode);
}

std::optional<std::string> CallGate::check(const Call& call, const Piece* piece) {
  const Strictness if_direct = m_code_has_run ? Strictness::time_outs_deny : Strictness::lenient;
  const HookVerdict hooks =
      m_hooks.before_call(call, piece != nullptr ? Strictness::failures_deny : if_direct);
  if (hooks.ruling == Ruling::deny) return "a PreToolUse hook denied it: " + hooks.reason;
  switch (std::max(hooks.ruling, apply_rules(m_machine, call))) {
  case Ruling::deny: return "a permission rule denies it";
  case Ruling::ask: return consult(Decider::user, call);
  // No rule spares code its review, since the review stands in for that of its calls.
  case Ruling::allow:
    if (call.name != k_repl) return std::nullopt;
    break;
  case Ruling::none: break;
  }
  return consult(find_decider(call, piece), call);
}

CallGate::Decider CallGate::find_decider(const Call& call, const Piece* piece) const {
  const std::string current = mode();
  if (current == "bypassPermissions" || call.name == "Read") return Decider::nobody;
  if (current == "auto") {
    if (piece == nullptr) return Decider::classifier;
    if (piece->is_reviewed) return Decider::nobody;
    return m_machine.is_set("ide") ? Decider::user : Decider::user_with_countdown;
  }
  const bool is_accepted = call.name == k_repl || (current == "acceptEdits" && call.name == "Edit");
  return is_accepted ? Decider::nobody : Decider::user;
}

std::optional<std::string> CallGate::consult(Decider decider, const Call& call) {
  if (decider == Decider::nobody) return std::nullopt;
  if (mode() == "dontAsk") return "it needs permission, and this mode does not ask";
  Json question = call.to_json();
  std::optional<bool> allowed;
  if (decider != Decider::user_with_countdown) {
    allowed = m_machine.allows(decider == Decider::user ? "prompt" : "review", question);
  } else if (!m_user_is_away) {
    question["countdown"] = k_countdown.count();
    allowed = m_tasks.within<bool>(m_machine.scaled(k_countdown), [this, question] {
      return m_machine.allows("prompt", question);
    });
    if (!allowed) m_user_is_away = true;
  }
  if (!allowed) return "the user is not answering prompts";
  if (*allowed) return std::nullopt;
  return decider == Decider::classifier ? "the classifier refused it" : "the user refused it";
}

} // namespace rehearse::code_mode
