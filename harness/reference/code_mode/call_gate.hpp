#pragma once

#include "harness/reference/code_mode/hooks.hpp"
#include "harness/reference/code_mode/piece.hpp"

namespace rehearse::code_mode {

/// Decides whether a call may run: by hooks, then rules, then the permission mode. Direct calls,
/// code and the calls that code makes all pass here. Thread-safe.
class CallGate {
public:
  CallGate(const Machine& machine, Tasks& tasks);

  /// Why the call is denied, or nothing. `piece` is null for a direct call.
  std::optional<std::string> check(const Call& call, const Piece* piece);

  const Hooks& hooks() const { return m_hooks; }
  std::string mode() const;
  void set_mode(std::string mode);
  void note_code_start() { m_code_has_run = true; }
  void note_user_message() { m_user_is_away = false; }

private:
  enum class Decider { nobody, user, user_with_countdown, classifier };

  Decider find_decider(const Call& call, const Piece* piece) const;
  std::optional<std::string> consult(Decider decider, const Call& call);

  const Machine& m_machine;
  Tasks& m_tasks;
  const Hooks m_hooks;
  std::atomic<bool> m_code_has_run{false};
  std::atomic<bool> m_user_is_away{false};
  mutable std::mutex m_mutex;
  /// Guarded by `m_mutex`.
  std::string m_mode;
};

} // namespace rehearse::code_mode
