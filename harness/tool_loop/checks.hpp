#pragma once

#include "harness/checks/judge.hpp"

namespace rehearse {

/// The checks of a case in which a library runs its tool loop on an application's request.
std::span<const Check> tool_loop_checks();

void check_declared(const Scenario& scenario, const Log& log, Reporter& reporter);
/// The handlers that ran, and those that did not.
void check_calls_run(const Scenario& scenario, const Log& log, Reporter& reporter);
void check_calls_missed(const Scenario& scenario, const Log& log, Reporter& reporter);
void check_results(const Scenario& scenario, const Log& log, Reporter& reporter);

} // namespace rehearse
