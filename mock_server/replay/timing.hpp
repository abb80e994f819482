#pragma once

#include "mock_server/api/reply.hpp"

namespace rehearse {

/// The reply's own chunks, or else one for each event.
std::vector<Reply::Chunk> chunks_of(const Reply& reply);

/// Chunks timed as if a model wrote this many tokens a second.
std::vector<Reply::Chunk> chunks_at_token_rate(const Reply& reply, double tokens_per_second);

} // namespace rehearse
