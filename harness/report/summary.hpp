#pragma once

// What every form of report leads with: the few causes behind many findings, and the skips by
// reason.

#include "mock_server/util/json.hpp"

namespace rehearse {

/// A finding's cause. In a report that names none, each rule is one.
std::string cause_of(const Json& finding);

/// The report's `causes`, as docs/ci.md describes them: new failures first, then known ones, then
/// warnings, and among those the most widespread first.
Json::array_t summarize_causes(const Json& report);

/// `error`, `fail`, `known` or `warn`.
std::string_view shown_effect(const Json& cause);

/// Such as `fails 3 scenarios, and warns in 2`.
std::string describe_reach(const Json& cause);

/// The entry of a cause's simplest scenario.
const Json& simplest_entry(const Json& report, const Json& cause);

/// Such as `needs toolsets.browser: 12 scenarios`, for each feature and each other reason.
std::vector<std::string> describe_skips(const Json& report);

} // namespace rehearse
