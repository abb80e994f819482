#pragma once

#include "mock_server/service/logged_exchange.hpp"

#include <deque>

namespace rehearse {

struct JournalEntry {
  uint64_t id = 0;
  std::chrono::system_clock::time_point time;
  std::string method;
  std::string target;
  /// Only to be blanked wherever a body repeats it. It is never shown.
  std::string key;
  std::string version;
  std::string betas;
  std::string model;
  /// The same for all requests that open alike under one key.
  uint64_t conversation = 0;
  /// The names that the model could see, joined with commas.
  std::string visible_tools;
  Findings findings;
  int status = 0;
  std::string request_body;
  Answer answer;
};

/// The latest requests, within a count and a size. The oldest lose their bodies first. Thread-safe.
class Journal {
public:
  /// Takes the body, the findings and the answer out of the exchange.
  void add(LoggedExchange& exchange);

  /// As docs/mock-server.md describes it, without secrets.
  Json list(uint64_t after) const;

  void clear();

private:
  mutable std::mutex m_mutex;
  std::deque<JournalEntry> m_entries; // guarded by m_mutex, as are all below
  /// The entries before this one have lost their bodies.
  size_t m_first_whole = 0;
  size_t m_bytes = 0;
  uint64_t m_last_id = 0;
};

} // namespace rehearse
