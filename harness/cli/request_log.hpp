#pragma once

#include "mock_server/service/journal.hpp"

#include <atomic>
#include <set>

namespace rehearse {

/// Logs what a developer should know of the mock's requests, and counts the refusals. Thread-safe.
class RequestLog {
public:
  explicit RequestLog(bool verbose) : m_verbose(verbose) {}

  void observe(const JournalEntry& entry);

  size_t requests() const { return m_requests; }
  size_t refusals() const { return m_refusals; }

private:
  /// Without secrets, and unless verbose only the first time.
  void log(const JournalEntry& entry, std::string line);

  bool m_verbose;
  std::atomic<size_t> m_requests{0};
  std::atomic<size_t> m_refusals{0};
  std::mutex m_mutex;
  std::set<uint64_t> m_logged; // guarded by m_mutex
};

} // namespace rehearse
