#pragma once

// A report is the JSON that docs/ci.md describes. Every other form is made from it, so a merged
// report looks like that of one run.

#include "harness/runner/result.hpp"
#include "harness/scenario/scenario.hpp"

namespace rehearse {

/// In the order in which reports count them.
inline constexpr std::array k_counted_verdicts{Verdict::pass, Verdict::warn, Verdict::fail,
                                               Verdict::error, Verdict::skip};

/// `rerun` is the command that runs only this scenario, under the delivery that showed its verdict.
Json scenario_entry(const Scenario& scenario, const ScenarioResult& result,
                    const std::string& rerun);

Verdict verdict_in(const Json& entry);

/// The name of an entry's verdict, or `known` for a failure that is in the baseline.
std::string_view shown_verdict(const Json& entry);

bool is_failing(const Json& entry);
bool is_warning(const Json& finding);

/// Failing, and not in the baseline.
bool is_new_failure(const Json& entry);

bool nothing_ran(const Json& report);

/// Works out `causes`, `summary` and `ok`, and puts them ahead of the scenarios.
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
