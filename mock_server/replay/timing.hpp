#pragma once

#include "mock_server/api/reply.hpp"

namespace rehearse {

/// The reply's own chunks, or else one for each event and one for whatever is left.
void for_each_chunk(const Reply& reply, const auto& visit) {
  for (const Reply::Chunk& chunk : reply.chunks) visit(chunk);
  if (!reply.chunks.empty()) return;
  size_t rest = reply.bytes().size();
  for (const Event event : reply.events) {
    visit({event.bytes.size()});
    rest -= event.bytes.size();
  }
  if (rest > 0) visit({rest});
}

std::vector<Reply::Chunk> chunks_of(const Reply& reply);

/// Chunks timed as if a model wrote this many tokens a second.
std::vector<Reply::Chunk> chunks_at_token_rate(const Reply& reply, double tokens_per_second);

} // namespace rehearse
