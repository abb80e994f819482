#include "mock_server/service/journal.hpp"

#include "mock_server/api/message_reader.hpp"
#include "mock_server/api/tool_references.hpp"
#include "mock_server/recording/redactor.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

constexpr size_t k_journal_entries = 1000;
constexpr size_t k_journal_bytes = size_t{8} << 20U;

size_t body_bytes(const JournalEntry& entry) {
  return entry.request_body.size() + entry.visible_tools.size() + 300 * entry.findings.size() +
         (entry.answer.reply ? entry.answer.reply->bytes().size() : 0);
}

JournalEntry take_entry(LoggedExchange& exchange) {
  HttpRequest& http = exchange.http;
  JournalEntry entry{.time = std::chrono::system_clock::now(),
                     .method = http.method,
                     .target = http.target,
                     .key = std::string(api_key(http.headers)),
                     .version = std::string(header(http.headers, "anthropic-version")),
                     .conversation = exchange.conversation_id(),
                     .findings = std::move(exchange.admission.findings),
                     .status = exchange.answer.reply->status,
                     .request_body = std::move(http.body),
                     .answer = std::move(exchange.answer)};
  if (entry.answer.cache) entry.answer.cache->prefix.reset();
  const Request* request = exchange.request();
  if (request == nullptr) return entry;
  entry.model = prefix(request->model_id, 200);
  entry.betas = fmt::to_string(fmt::join(request->betas, ","));
  for (const Tool* tool : visible_tools(*request)) {
    entry.visible_tools.append(tool->kind == ToolKind::mcp ? tool->json["mcp_server_name"].text()
                                                           : tool->name) += ',';
  }
  return entry;
}

Json entry_json(const JournalEntry& entry) {
  Json json{{"id", entry.id},
            {"time", rfc3339(entry.time)},
            {"method", entry.method},
            {"path", entry.target},
            {"status", entry.status},
            {"source", entry.answer.source},
            {"model", entry.model},
            {"version", entry.version},
            {"betas", split(entry.betas, ',')},
            {"conversation", fmt::format("{:016x}", entry.conversation)},
            {"visible_tools", split(entry.visible_tools, ',')},
            {"findings", Json::array()}};
  for (const Finding& finding : entry.findings) json["findings"].push_back(finding.to_json());
  if (entry.answer.fault != Fault::none) json["fault"] = to_string(entry.answer.fault);
  if (const auto& cache = entry.answer.cache) {
    json["cache"] = {{"read", cache->usage.cache_read},
                     {"written", cache->usage.cache_write_5m + cache->usage.cache_write_1h}};
    if (!cache->miss.empty()) json["cache"]["miss"] = cache->miss;
  }
  json["request"] = try_parse_json(entry.request_body).value_or(nullptr);
  const ReadMessage read = entry.answer.reply ? read_reply(*entry.answer.reply) : ReadMessage{};
  json["response"] = read.message;
  if (!read.error.is_null()) json["error"] = read.error;
  return json;
}

} // namespace

void Journal::add(LoggedExchange& exchange) {
  JournalEntry entry = take_entry(exchange);
  // Freed after the lock is released.
  std::vector<std::pair<std::string, std::shared_ptr<const Reply>>> dropped;
  const std::lock_guard lock(m_mutex);
  entry.id = ++m_last_id;
  m_bytes += body_bytes(entry);
  m_entries.push_back(std::move(entry));
  const bool is_full = m_entries.size() > k_journal_entries;
  while (m_first_whole + 1 < m_entries.size() &&
         (m_bytes > k_journal_bytes || (is_full && m_first_whole == 0))) {
    JournalEntry& old = m_entries[m_first_whole++];
    m_bytes -= body_bytes(old);
    dropped.emplace_back(std::move(old.request_body), std::move(old.answer.reply));
    std::string().swap(old.visible_tools);
  }
  if (is_full) {
    m_entries.pop_front();
    --m_first_whole;
  }
}

Json Journal::list(uint64_t after) const {
  std::vector<JournalEntry> entries;
  uint64_t oldest = 0;
  {
    const std::lock_guard lock(m_mutex);
    oldest = m_last_id + 1 - m_entries.size();
    std::ranges::copy_if(m_entries, std::back_inserter(entries),
                         [&](const auto& each) { return each.id > after; });
  }
  Redactor redactor;
  for (const JournalEntry& entry : entries) {
    redactor.learn(
        {RecordedRequest{.headers = {{"x-api-key", entry.key}}, .body = entry.request_body}, {}});
  }
  Json requests = Json::array();
  for (const JournalEntry& entry : entries) {
    Json json = entry_json(entry);
    for (const char* part :
         {"path", "model", "betas", "findings", "request", "response", "error"}) {
      if (has_field(json, part)) redactor.hide(json[part]);
    }
    requests.push_back(std::move(json));
  }
  return {{"oldest", oldest}, {"requests", std::move(requests)}};
}

void Journal::clear() {
  const std::lock_guard lock(m_mutex);
  m_entries.clear();
  m_first_whole = m_bytes = 0;
}

} // namespace rehearse
