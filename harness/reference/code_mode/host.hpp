#pragma once

#include "harness/reference/api_client.hpp"

namespace rehearse::code_mode {

/// Plays a case that has a `host` object, and gives its outcome.
Json run_host(const Json& offer, ApiClient& api);

} // namespace rehearse::code_mode
