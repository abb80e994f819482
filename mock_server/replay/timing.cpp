#include "mock_server/replay/timing.hpp"

#include "mock_server/api/canonical.hpp"
#include "mock_server/api/message_reader.hpp"
#include "mock_server/api/message_writer.hpp"

namespace rehearse {

std::vector<Reply::Chunk> chunks_of(const Reply& reply) {
  if (!reply.chunks.empty()) return reply.chunks;
  if (!reply.is_stream()) return {{reply.body.size()}};
  std::vector<Reply::Chunk> chunks;
  chunks.reserve(reply.body.size() / 100);
  for (std::string_view rest = reply.body; !rest.empty(); rest.remove_prefix(chunks.back().size)) {
    chunks.push_back({first_event_size(rest)});
  }
  return chunks;
}

std::vector<Reply::Chunk> chunks_at_token_rate(const Reply& reply, double tokens_per_second) {
  auto chunks = chunks_of(reply);
  double tokens = reply.is_stream()
                      ? 0
                      : static_cast<double>(estimate_output_tokens(read_reply(reply).content()));
  SseParser parser;
  size_t at = 0;
  for (auto& chunk : chunks) {
    parser.feed(std::string_view(reply.body).substr(at, chunk.size), [&](const SseEvent& event) {
      const Json delta = get(try_parse_json(event.data).value_or(nullptr), "delta");
      tokens += static_cast<double>(text_of(delta, fragment_key(delta)).size()) / k_bytes_per_token;
    });
    at += chunk.size;
    chunk.milliseconds = 1000 * tokens / tokens_per_second;
  }
  return chunks;
}

} // namespace rehearse
