#pragma once

// A report is the JSON that docs/ci.md describes. Every other form is made from it, so a merged
// report looks like that of one run.

#include "harness/runner/result.hpp"

#include <array>

namespace rehearse {

constexpr std::array<const char*, 5> k_verdicts{"pass", "warn", "fail", "error", "skip"};

/// `rerun` is the command that runs only this scenario, under the delivery that showed its verdict.
Json scenario_entry(const Scenario& scenario, const ScenarioResult& result,
                    const std::string& rerun);

bool is_failing(const Json& entry);

/// Failing, and not in the baseline.
bool is_new_failure(const Json& entry);

/// The rules that make an entry fail, sorted.
std::vector<std::string> failing_rules(const Json& entry);

bool nothing_ran(const Json& report);

/// Works out `summary` and `ok`.
void conclude(Json& report);

/// Such as `anthropic-python 2.25.0`.
std::string client_label(const Json& report);

/// Such as `12 pass, 1 fail (1 known)`.
std::string summary_line(const Json& report);

/// A finding, as lines of plain text that are safe to print.
std::vector<std::string> describe_finding(const Json& finding);

/// All that a reader needs to act on an entry, as such lines.
std::vector<std::string> describe_entry(const Json& entry);

} // namespace rehearse
