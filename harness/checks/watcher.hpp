#pragma once

#include "mock_server/service/mock_service.hpp"

namespace rehearse {

/// Runs the checks between exchanges on any application's traffic, and adds what they find to the
/// exchange as warnings. Applications interleave conversations, prune history and write it by
/// hand, so it judges a request only if it can tell which reply that follows. Thread-safe.
class Watcher : public TrafficObserver {
public:
  void observe(LoggedExchange& exchange) override;
  void forget() override;

  /// What is kept of an exchange until the next of its conversation.
  struct Precedent;

private:
  std::mutex m_mutex;
  Lru<std::shared_ptr<const Precedent>> m_precedents{size_t{16}
                                                     << 20U}; // guarded by m_mutex; weighs bytes
};

} // namespace rehearse
