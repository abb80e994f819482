#pragma once

#include "mock_server/util/json.hpp"

namespace rehearse {

/// One page with no script and nothing to fetch: the causes, the verdicts side by side, and each
/// failure's findings, differences and transcript.
std::string html_report(const Json::array_t& reports);

} // namespace rehearse
