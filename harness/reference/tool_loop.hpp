#pragma once

#include "harness/reference/api_client.hpp"

namespace rehearse {

/// Plays an ordinary case, and gives its outcome.
Json run_tool_loop(const Json& offer, ApiClient& api);

} // namespace rehearse
