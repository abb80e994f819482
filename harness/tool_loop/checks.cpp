#include "harness/tool_loop/checks.hpp"

#include <array>

namespace rehearse {

std::span<const Check> tool_loop_checks() {
  using Needs = Check::Needs;
  static constexpr auto checks = std::to_array<Check>({
      {.run = check_admissions, .needs = Needs::nothing, .ignores_level = true},
      {.run = check_arrival, .needs = Needs::whole_case, .ignores_level = true},
      {.run = check_declared, .needs = Needs::whole_case},
      {.run = check_calls_run, .needs = Needs::fair_case},
      {.run = check_calls_missed, .needs = Needs::whole_case},
      {.run = check_steps, .needs = Needs::fair_case},
      {.run = check_results, .needs = Needs::whole_case},
      {.run = check_expectations, .needs = Needs::whole_case},
      {.run = check_outcome, .needs = Needs::whole_case},
  });
  return checks;
}

} // namespace rehearse
