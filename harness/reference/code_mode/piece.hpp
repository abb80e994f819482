#pragma once

#include "harness/reference/code_mode/call.hpp"
#include "harness/reference/code_mode/tasks.hpp"

#include <atomic>
#include <condition_variable>
#include <vector>

namespace rehearse::code_mode {

/// One run of one piece of code. Its calls share ownership, as they may outlast the run.
class Piece : public std::enable_shared_from_this<Piece> {
public:
  /// Called on many threads at once. It must not throw.
  using MakeCall = std::function<Output(const Call&, const Piece&)>;

  /// The time limit counts from now.
  explicit Piece(Seconds limit) : m_deadline(Clock::now() + limit) {}

  /// Gives the last expression's value once all calls have ended, or else an error.
  Output run(const std::string& code, Tasks& tasks, const MakeCall& make_call);

  /// Any thread may call these. Once the code is over, none of its calls may start.
  void stop();
  bool is_over() const { return m_stopped || Clock::now() >= m_deadline; }

  /// Whether the classifier's review of this code still stands for its calls.
  std::atomic<bool> is_reviewed{false};

private:
  using Clock = std::chrono::steady_clock;
  using Answers = std::vector<std::pair<size_t, Output>>;

  Output drive(const std::string& code, Tasks& tasks, const MakeCall& make_call);
  Answers await_answers();

  const std::chrono::time_point<Clock, Seconds> m_deadline;
  std::atomic<bool> m_stopped{false};
  std::mutex m_mutex;
  std::condition_variable m_changed;
  /// Guarded by `m_mutex`.
  Answers m_answers;
};

} // namespace rehearse::code_mode
