#pragma once

#include "mock_server/api/message_reader.hpp"
#include "mock_server/api/request.hpp"
#include "mock_server/util/lru.hpp"

#include <atomic>
#include <mutex>

namespace rehearse {

/// Server-side threads, by API key and message id. Thread-safe.
class ThreadStore {
public:
  /// The least recently used are forgotten past `budget` bytes, as is a thread that outgrows it
  /// alone.
  explicit ThreadStore(size_t budget = size_t{256} << 20U) : m_budget(budget) {}

  /// The history that a request body continues. Null if it continues none, or one that is unknown.
  std::shared_ptr<const ThreadLink> find(std::string_view key, Value body);

  /// Keeps the exchange, if the request asked for a thread and the reply is whole.
  void remember(std::string_view key, std::shared_ptr<const ThreadLink> earlier,
                std::shared_ptr<const Document> request, const ReadMessage& read);
  void remember(std::string_view key, std::shared_ptr<const ThreadLink> earlier,
                std::shared_ptr<const Document> request, const Reply& reply);

  void clear();

private:
  const size_t m_budget;
  /// Of every link that is alive. One that has left `m_links` lives on in the links after it.
  const std::shared_ptr<std::atomic<size_t>> m_bytes = std::make_shared<std::atomic<size_t>>(0);
  std::mutex m_mutex;
  Lru<std::shared_ptr<const ThreadLink>> m_links{SIZE_MAX}; // guarded by m_mutex
};

} // namespace rehearse
