#include "harness/reference/code_mode/piece.hpp"

#include "harness/reference/code_mode/sandbox.hpp"

namespace rehearse::code_mode {
namespace {

/// Each takes a thread and a connection.
constexpr size_t k_max_calls_at_once = 8;

} // namespace

Output Piece::run(const std::string& code, Tasks& tasks, const MakeCall& make_call) {
  Output output = drive(code, tasks, make_call);
  stop();
  return output;
}

void Piece::stop() {
  const std::lock_guard lock(m_mutex);
  m_stopped = true;
  m_changed.notify_all();
}

Output Piece::drive(const std::string& code, Tasks& tasks, const MakeCall& make_call) {
  Sandbox sandbox(code, [this] { return is_over(); });
  const auto has_failed = [&] { return sandbox.output() && sandbox.output()->failed; };
  size_t under_way = 0;
  for (;;) {
    sandbox.resume();
    if (is_over()) return {"the code was stopped at its time limit", true};
    while (under_way < k_max_calls_at_once && !has_failed()) {
      auto queued = sandbox.take_call();
      if (!queued) break;
      ++under_way;
      tasks.start([self = shared_from_this(), make_call, queued = std::move(*queued)] {
        Output output = make_call(queued.call, *self);
        const std::lock_guard lock(self->m_mutex);
        self->m_answers.emplace_back(queued.id, std::move(output));
        self->m_changed.notify_all();
      });
    }
    if (under_way == 0 || has_failed()) {
      return sandbox.output() ? *sandbox.output() : sandbox.explain_standstill();
    }
    for (const auto& [id, output] : await_answers()) {
      sandbox.answer(id, output);
      --under_way;
    }
  }
}

Piece::Answers Piece::await_answers() {
  std::unique_lock lock(m_mutex);
  m_changed.wait_until(lock, m_deadline, [this] { return is_over() || !m_answers.empty(); });
  return std::exchange(m_answers, {});
}

} // namespace rehearse::code_mode
