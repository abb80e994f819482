#pragma once

#include "harness/runner/worker.hpp"

namespace rehearse {

/// Tells when a run should stop because no case gets as far as a request. Thread-safe.
class StartWatch {
public:
  /// Give it each result. After a few that fail to start in the same way, it has `worker` run the
  /// plainest scenario there is, so that a fault of those few alone stops nothing.
  void note(const ScenarioResult& result, Worker& worker);

  /// Why the run should stop, or empty.
  std::string reason_to_stop() const;

private:
  mutable std::mutex m_mutex;
  /// All guarded by m_mutex.
  bool m_can_start = false;
  /// By cause, the cases that failed to start.
  std::map<std::string, int> m_failures;
  std::string m_reason;
};

} // namespace rehearse
