#pragma once

#include "harness/reference/code_mode/call_gate.hpp"

namespace rehearse::code_mode {

/// Carries out the model's calls, with the calls that its code makes. Use it from one thread.
class Dispatcher {
public:
  Dispatcher(const Machine& machine, bool code_mode);

  /// Stops all code, and waits for the calls that are under way.
  ~Dispatcher();

  Output call(const Call& call) { return dispatch(call, nullptr); }

  /// Gives the output of each piece of background code once, after it has ended.
  std::vector<std::string> take_news();
  void wait_for_code() const;

  /// Every call that was let through, code included.
  std::vector<Call> history() const;

  CallGate& gate() { return m_gate; }

private:
  struct Job {
    std::shared_ptr<Piece> piece;
    std::future<std::string> report;
  };

  Output dispatch(const Call& call, const Piece* piece);
  bool offers(const std::string& tool, const Piece* piece) const;
  Output start_code(const Json& input);
  bool allows_background() const;

  const Machine& m_machine;
  const bool m_code_mode;
  Tasks m_tasks;
  CallGate m_gate;
  std::list<Job> m_jobs;
  size_t m_jobs_started = 0;
  mutable std::mutex m_mutex;
  /// Guarded by `m_mutex`.
  std::vector<Call> m_history;
};

} // namespace rehearse::code_mode
