#include "mock_server/service/transmit.hpp"

#include "mock_server/replay/timing.hpp"

#include <charconv>

namespace rehearse {
namespace {

/// How long a stream stays open for its client to leave, as the recorded one did.
constexpr std::chrono::seconds k_wait_for_leaving{30};

HttpResponse head_of(const Reply& reply) {
  HttpResponse response{reply.status};
  response.headers.reserve(reply.headers.size() + 1);
  for (const auto& entry : reply.headers) {
    // The body is stored decoded, and is framed anew.
    const std::string_view name = entry.first;
    if (name != "content-length" && name != "content-encoding" && name != "transfer-encoding") {
      response.headers.push_back(entry);
    }
  }
  if (reply.end == Reply::End::no_answer) response.framing = HttpResponse::Framing::hang_up;
  return response;
}

std::vector<Reply::Chunk> schedule(const Reply& reply, const Pace& pace) {
  auto chunks = pace.tokens_per_second > 0 ? chunks_at_token_rate(reply, pace.tokens_per_second)
                                           : chunks_of(reply);
  for (size_t i = 0; i < chunks.size(); ++i) {
    double& time = chunks[i].milliseconds;
    if (pace.tokens_per_second == 0) time = pace.speed > 0 ? time / pace.speed : 0;
    if (i >= chunks.size() / 2) time += 1000 * pace.stall_seconds;
  }
  return chunks;
}

} // namespace

HttpResponse transmit(const Reply& reply) {
  HttpResponse response = head_of(reply);
  if (!reply.is_stream()) {
    response.body = reply.bytes();
    return response;
  }
  response.framing = HttpResponse::Framing::chunked;
  std::string_view rest = reply.bytes();
  response.body.resize(rest.size() + 20 * (std::max(reply.chunks.size(), reply.events.size()) + 2));
  char* out = response.body.data();
  const auto add_chunk = [&](size_t size) {
    if (size == 0) return;
    out = std::to_chars(out, out + 16, size, 16).ptr;
    out = std::copy_n(rest.data(), size, std::copy_n("\r\n", 2, out));
    out = std::copy_n("\r\n", 2, out);
    rest.remove_prefix(size);
  };
  for_each_chunk(reply, [&](const Reply::Chunk& chunk) { add_chunk(chunk.size); });
  out = std::copy_n("0\r\n\r\n", 5, out);
  response.body.resize(static_cast<size_t>(out - response.body.data()));
  return response;
}

Transmission transmit(const std::shared_ptr<const Reply>& reply, const Pace& pace) {
  const bool waits = pace.speed > 0 || pace.tokens_per_second > 0 || pace.stall_seconds > 0;
  if (reply->end == Reply::End::no_answer ||
      (!waits && !pace.separate_writes && reply->end == Reply::End::whole)) {
    return {transmit(*reply)};
  }
  HttpResponse response = head_of(*reply);
  const auto receipt = std::make_shared<Receipt>();
  response.stream = [chunks = schedule(*reply, pace), reply, receipt,
                     start = std::chrono::steady_clock::now()](const Outlet& outlet) {
    const std::string_view bytes = reply->bytes();
    for (const auto& chunk : chunks) {
      const std::chrono::microseconds due(std::llround(1000 * std::min(chunk.milliseconds, 1e9)));
      if (!outlet.sleep_until(start + due) ||
          !outlet.send(bytes.substr(receipt->bytes_sent, chunk.size))) {
        receipt->client_left = std::chrono::steady_clock::now();
        return false;
      }
      receipt->bytes_sent += chunk.size;
    }
    if (reply->end == Reply::End::client_left)
      outlet.sleep_until(std::chrono::steady_clock::now() + k_wait_for_leaving);
    return reply->end == Reply::End::whole;
  };
  return {std::move(response), receipt};
}

} // namespace rehearse
