#pragma once

#include "mock_server/util/json.hpp"

namespace rehearse {

/// Each client's causes and problems, and then the clients side by side.
std::string markdown_report(const Json::array_t& reports);

} // namespace rehearse
