#pragma once

#include "harness/checks/judge.hpp"

namespace rehearse {

/// One kind of case: it plays what surrounds the client, beyond the API, and brings the checks. One
/// lives for one case, and is called from several threads at once.
class Stage {
public:
  virtual ~Stage() = default;

  /// Adds to the case that the adapter gets. Routes below `case_url` come to `answer`.
  virtual void describe(Json& /*offer*/, const std::string& /*case_url*/) {}

  /// Answers a POST to any route of the case but `result`. It may block until `finish`.
  virtual HttpResponse answer(std::string_view route, const HttpRequest& request) = 0;

  /// Told of each request that gets the script's reply, which outlives this. It must not block.
  virtual void note_turn(const LogEntry& entry) = 0;

  /// Called next, before that reply is sent. It may block until `finish`.
  virtual void hold_turn(size_t /*turn*/) {}

  /// The case is over: whatever blocks must return. Adds what it saw to the log.
  virtual void finish(Log& log) = 0;

  virtual std::span<const Check> checks() const = 0;
};

/// A client in a loop must not fill our memory before its time is up.
constexpr size_t k_most_log_entries = 1000;

} // namespace rehearse
