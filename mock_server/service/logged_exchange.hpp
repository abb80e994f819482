#pragma once

#include "mock_server/api/route.hpp"
#include "mock_server/replay/gate.hpp"
#include "mock_server/replay/responder.hpp"
#include "mock_server/service/transmit.hpp"

namespace rehearse {

/// One request, and what became of it. Its admission points into it, so it cannot move. For one
/// thread at a time, but for its receipt.
struct LoggedExchange {
  using Clock = std::chrono::steady_clock;

  explicit LoggedExchange(HttpRequest request)
      : http(std::move(request)), route(route_at(http.method, http.path())) {}
  LoggedExchange(const LoggedExchange&) = delete;
  LoggedExchange& operator=(const LoggedExchange&) = delete;

  HttpRequest http;
  Route route;
  /// When the request came. A recording does not say.
  std::optional<Clock::time_point> time;
  /// Only a route that takes a conversation has a `request` there. Any has findings.
  Admission admission;
  /// Its reply is as it was sent.
  Answer answer;
  /// Null if the reply went out in one write, or came from upstream and shows itself where it
  /// ended.
  std::shared_ptr<const Receipt> receipt;

  /// Null if it has no conversation, or its body is not JSON.
  const Request* request() const { return admission.request.get(); }

  /// What the reply adds up to. Worked out on first use, unless the answer came with it.
  const ReadMessage& read() const {
    if (answer.read) return *answer.read;
    if (!m_read) m_read = read_reply(*answer.reply);
    return *m_read;
  }

  /// The same for all requests that open alike under one key, and 0 for one with no messages.
  uint64_t conversation_id() const;

private:
  mutable std::optional<ReadMessage> m_read;
};

} // namespace rehearse
