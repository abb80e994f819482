#pragma once

#include "harness/checks/transcript.hpp"

namespace rehearse {

/// What became of one scenario, under all its deliveries.
struct ScenarioResult {
  /// pass, warn, fail, skip or error.
  std::string verdict = "skip";
  /// For a skip.
  std::string reason;
  std::vector<std::string> deliveries;
  std::vector<std::string> not_exercised;
  double seconds = 0;

  /// Of the simplest delivery that shows the verdict, unless it is a pass or a skip.
  std::string delivery;
  Findings findings;
  Transcript transcript;
  std::string output;
};

} // namespace rehearse
