#pragma once

#include "mock_server/api/message_writer.hpp"
#include "mock_server/replay/cache_prefix.hpp"
#include "mock_server/util/lru.hpp"

#include <chrono>
#include <mutex>

namespace rehearse {

struct CacheOutcome {
  /// Without output tokens.
  Usage usage;
  /// Why a request with markers read less than the one before it left, or why nothing was cached.
  std::string miss;
  /// The API's `diagnostics`, if the request asked for them.
  Json diagnostics;
  std::shared_ptr<const CachePrefix> prefix;
};

/// The prompt cache, for each API key. Thread-safe.
class PromptCache {
public:
  using Time = std::chrono::steady_clock::time_point;

  /// Reads and writes the cache as the API would. `message_id` is the reply's.
  CacheOutcome visit(const Request& request, std::string_view message_id,
                     Time now = std::chrono::steady_clock::now());
  void clear();

private:
  struct Entry {
    Time expires;
    bool lasts_an_hour;
  };

  std::mutex m_mutex;
  Lru<Entry> m_entries{20'000};                                 // guarded by m_mutex
  Lru<std::shared_ptr<const CachePrefix>> m_earlier{4U << 20U}; // guarded by m_mutex; weighs bytes
};

} // namespace rehearse
