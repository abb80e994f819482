#pragma once

#include "mock_server/util/json.hpp"

namespace rehearse {

/// A suite for each report. A failure that is in the baseline counts as skipped.
std::string junit_report(const Json::array_t& reports);

} // namespace rehearse
