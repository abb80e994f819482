#pragma once

#include "mock_server/util/lru.hpp"

#include <memory>
#include <mutex>

namespace rehearse {

/// Keeps the latest results of a pure function, by a hash of its input. Thread-safe.
template <typename Result>
class Memo {
public:
  explicit Memo(size_t bytes) : m_results(bytes) {}

  /// `work` gives the result, and `weigh` roughly its bytes.
  std::shared_ptr<const Result> get(uint64_t key, const auto& work, const auto& weigh) {
    std::unique_lock lock(m_mutex);
    if (const auto* known = m_results.find(key)) return *known;
    lock.unlock();
    const auto result = std::make_shared<const Result>(work());
    lock.lock();
    return m_results.put(key, result, 200 + weigh(*result));
  }

private:
  std::mutex m_mutex;
  Lru<std::shared_ptr<const Result>> m_results; // guarded by m_mutex
};

} // namespace rehearse
