#pragma once

#include "mock_server/api/reply.hpp"
#include "mock_server/http/message.hpp"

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

HttpResponse transmit(const std::shared_ptr<const Reply>& reply, const Pace& pace);

} // namespace rehearse
