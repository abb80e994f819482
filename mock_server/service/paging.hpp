#pragma once

#include "mock_server/api/reply.hpp"

namespace rehearse {

/// The value of a query parameter, not decoded, or empty.
std::string_view query_value(std::string_view target, std::string_view name);

/// One page of items that have an `id`, by the target's `limit`, `after_id` and `before_id`.
Reply page_reply(const Json::array_t& items, std::string_view target);

} // namespace rehearse
