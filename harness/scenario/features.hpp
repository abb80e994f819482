#pragma once

#include "harness/scenario/scenario.hpp"

namespace rehearse {

class Request;

/// Those that a tool loop states, and those that its first request and its results show. Sorted.
std::vector<std::string> required_features(const Scenario& scenario, const Request& request);

/// For a tool loop whose features are known.
std::vector<PlannedDelivery> legal_deliveries(const Scenario& scenario);

/// `claims` are globs. One with a leading `!` takes back what it matches.
bool is_claimed(const std::string& feature, const std::vector<std::string>& claims);

} // namespace rehearse
