#pragma once

#include "mock_server/api/reply.hpp"
#include "mock_server/http/message.hpp"

#include <atomic>
#include <memory>

namespace rehearse {

struct Pace {
  /// Of the recorded times; 0 is at once.
  double speed = 0;
  /// In place of the recorded times.
  double tokens_per_second = 0;
  /// A pause halfway through.
  double stall_seconds = 0;
  /// Each chunk gets a write of its own even if there is no wait.
  bool separate_writes = false;
};

/// Sends a reply at once, with its chunk boundaries.
HttpResponse transmit(const Reply& reply);

/// How far a reply that goes out in several writes has come. Thread-safe.
struct Receipt {
  std::atomic<size_t> bytes_sent = 0;
  /// When the client was found to have left before the end. Zero if it has not.
  std::atomic<std::chrono::steady_clock::time_point> client_left = {};

  bool has_client_left() const { return client_left.load().time_since_epoch().count() != 0; }
};

struct Transmission {
  HttpResponse response;
  /// Null if it goes out in one write.
  std::shared_ptr<const Receipt> receipt = {};
};

Transmission transmit(const std::shared_ptr<const Reply>& reply, const Pace& pace);

} // namespace rehearse
