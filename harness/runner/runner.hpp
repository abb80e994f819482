#pragma once

#include "harness/runner/worker.hpp"

namespace rehearse {

struct RunEnd {
  /// The adapter's name, version and features.
  Json hello;
  /// The signal that broke the run off, or 0.
  int signal = 0;
  /// Why some scenarios were left out, or empty.
  std::string stopped_early;
  /// Some case got as far as a request, or to an end that needs none.
  bool has_started = false;
};

/// Runs the scenarios, and hands over each result in their order, on the calling thread. No process
/// that it started outlives it. Throws InputError if the adapter's program cannot be started.
RunEnd run_scenarios(const std::vector<Scenario>& scenarios, const RunOptions& options,
                     const std::function<void(const Scenario&, const ScenarioResult&)>& on_result);

} // namespace rehearse
