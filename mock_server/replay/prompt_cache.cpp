#include "mock_server/replay/prompt_cache.hpp"

#include "mock_server/util/hash.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

constexpr int k_look_back = 20;

} // namespace

CacheOutcome PromptCache::visit(const Request& request, std::string_view message_id, Time now) {
  const auto prefix = std::make_shared<const CachePrefix>(request);
  const auto& positions = prefix->positions;
  CacheOutcome outcome{.usage = {.input = prefix->total_tokens}, .prefix = prefix};
  const Value diagnostics = request.body["diagnostics"];
  if (prefix->marked_size == 0 && !diagnostics) return outcome;

  const size_t minimum = request.model == nullptr ? 512 : request.model->cache_minimum;
  const auto lifetime = [](bool hour) { return std::chrono::minutes(hour ? 60 : 5); };
  Usage& usage = outcome.usage;
  const std::lock_guard lock(m_mutex);
  for (size_t marker = 0; marker < prefix->marked_size; ++marker) {
    if (positions[marker].marker == CachePrefix::Position::unmarked) continue;
    int steps = 0;
    for (size_t at = marker + 1; at-- > 0 && steps < k_look_back;) {
      steps += positions[at].continues_run ? 0 : 1;
      Entry* entry = m_entries.find(positions[at].hash);
      if (entry == nullptr) continue;
      if (entry->expires <= now) {
        outcome.miss = "the entry expired";
        continue;
      }
      entry->expires = now + lifetime(entry->lasts_an_hour);
      usage.cache_read = std::max(usage.cache_read, positions[at].tokens);
      break;
    }
  }
  size_t covered = usage.cache_read;
  for (const auto& position : positions) {
    if (position.marker == CachePrefix::Position::unmarked || position.tokens < minimum) continue;
    const bool hour = position.marker == CachePrefix::Position::hour;
    const Entry* known = m_entries.find(position.hash);
    if (known == nullptr || known->expires <= now)
      m_entries.put(position.hash, {now + lifetime(hour), hour});
    if (position.tokens <= covered) continue;
    (hour ? usage.cache_write_1h : usage.cache_write_5m) += position.tokens - covered;
    covered = position.tokens;
  }
  usage.input -= covered;

  const uint64_t key = hash_bytes(api_key(request.headers));
  if (covered == usage.cache_read) outcome.miss.clear();
  if (covered == 0 && prefix->marked_size > 0) {
    outcome.miss =
        fmt::format("the marked prefix has about {} tokens, under this model's minimum of {}",
                    positions[prefix->marked_size - 1].tokens, minimum);
  } else if (const auto* last = m_earlier.find(key);
             last != nullptr && covered > usage.cache_read) {
    if (const auto change = prefix->change_since(**last, request).words; !change.empty()) {
      outcome.miss = change + " since the last request with this key";
    }
  }
  if (const Value previous = diagnostics["previous_message_id"]) {
    const auto* earlier = m_earlier.find(mix(key, hash_bytes(previous.text())));
    const std::string type = earlier == nullptr ? "previous_message_not_found"
                                                : prefix->change_since(**earlier, request).type;
    if (!type.empty()) outcome.diagnostics["cache_miss_reason"]["type"] = type;
    if (!type.empty() && earlier != nullptr) {
      outcome.diagnostics["cache_miss_reason"]["cache_missed_input_tokens"] =
          covered - usage.cache_read;
    }
  }
  const size_t weight = prefix->weight();
  m_earlier.put(key, prefix, weight);
  if (diagnostics) m_earlier.put(mix(key, hash_bytes(message_id)), prefix, weight);
  return outcome;
}

void PromptCache::clear() {
  const std::lock_guard lock(m_mutex);
  m_entries.clear();
  m_earlier.clear();
}

} // namespace rehearse
