#pragma once

#include "harness/runner/adapter.hpp"
#include "harness/runner/result.hpp"

namespace rehearse {

struct RunOptions {
  Adapter::Options adapter;
  size_t jobs = 1;
  std::optional<Delivery> only_delivery;
  std::vector<std::string> allowed_rules;
  uint64_t seed = 0;
};

/// Runs scenarios on one adapter process, which it starts again when needed. For one thread, but
/// for `abort`.
class Worker {
public:
  Worker(const RunOptions& options, Switchboard& switchboard)
      : m_options(options), m_switchboard(switchboard) {}

  /// Throws InputError if the adapter's program cannot be started.
  ScenarioResult run(const Scenario& scenario);

  /// Starts the adapter only to learn who it is.
  void greet();

  /// The adapter's name, version and features; null if it never gave them.
  const Json& hello() const { return m_hello; }

  void dismiss();
  void abort();

private:
  /// Gives the result of any scenario if no adapter asks for a case, and nothing if one does.
  std::optional<ScenarioResult> get_ready();

  ScenarioResult run_deliveries(const Scenario& scenario, const std::vector<std::string>& claims);

  const RunOptions& m_options;
  Switchboard& m_switchboard;
  Json m_hello;
  /// Set once an adapter that never worked has failed to start: it is not tried again.
  std::optional<ScenarioResult> m_start_failure;
  std::mutex m_mutex;
  std::shared_ptr<Adapter> m_adapter; // changed under m_mutex
  bool m_aborted = false;             // guarded by m_mutex
};

} // namespace rehearse
