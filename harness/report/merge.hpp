#pragma once

#include "mock_server/util/json.hpp"

namespace rehearse {

/// Reads JSON reports, and joins each client's shards into one report, which has a problem for any
/// shard that is missing. Throws InputError.
Json::array_t merge_reports(const std::vector<std::string>& paths);

} // namespace rehearse
