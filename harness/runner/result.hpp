#pragma once

#include "harness/checks/log.hpp"
#include "harness/checks/verdict.hpp"

namespace rehearse {

/// What became of one scenario, under all its deliveries.
struct ScenarioResult {
  Verdict verdict = Verdict::skip;
  /// For a skip.
  std::string reason;
  std::vector<std::string> deliveries;
  std::vector<std::string> not_exercised;
  double seconds = 0;
  /// The client got as far as a request, or to an end that needs none.
  bool has_started = false;
  /// The run had stopped before its turn came.
  bool was_left_out = false;

  /// Of the simplest delivery that shows the verdict, unless it is a pass or a skip.
  std::string delivery;
  Findings findings;
  Log log;
  std::string output;
};

} // namespace rehearse
