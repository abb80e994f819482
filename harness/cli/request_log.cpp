#include "harness/cli/request_log.hpp"

#include "harness/cli/command_line.hpp"
#include "mock_server/recording/redactor.hpp"
#include "mock_server/util/hash.hpp"

#include <fmt/format.h>

namespace rehearse {

void RequestLog::observe(const JournalEntry& entry) {
  ++m_requests;
  if (m_verbose)
    log(entry, fmt::format("{} {} {} from {}", entry.status, entry.method, entry.target,
                           entry.answer.source));
  // A client mends a lost thread by itself, as it must against the API.
  const Finding* failure = first_failure(entry.findings);
  if (failure != nullptr && failure->rule->name != "thread/not-found") ++m_refusals;
  for (const Finding& finding : entry.findings) {
    log(entry,
        fmt::format("{} {} {}: {}{}{} [{}]", finding.is_failure() ? "refused" : "warning for",
                    entry.method, entry.target, finding.message, finding.hint.empty() ? "" : "; ",
                    finding.hint, finding.rule->name));
  }
  if (m_verbose && entry.answer.cache && !entry.answer.cache->miss.empty())
    log_line("cache miss: " + entry.answer.cache->miss);
}

void RequestLog::log(const JournalEntry& entry, std::string line) {
  {
    const std::lock_guard lock(m_mutex);
    if (m_logged.size() >= 10'000) m_logged.clear();
    if (!m_logged.insert(hash_bytes(line)).second && !m_verbose) return;
  }
  Redactor redactor;
  redactor.learn(Headers{{"x-api-key", entry.key}});
  redactor.redact(line);
  log_line(line);
}

} // namespace rehearse
