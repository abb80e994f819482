#include "mock_server/replay/prompt_cache.hpp"

#include "mock_server/api/canonical.hpp"
#include "mock_server/api/tool_references.hpp"
#include "mock_server/util/hash.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

constexpr int k_look_back = 20;

Value marker_of(const Block& block) {
  for (const Value inner : block.content.items()) {
    if (!block.cache_control && inner["cache_control"]) return inner["cache_control"];
  }
  return block.cache_control;
}

/// What invalidates the cached messages, but not the tools or the system prompt.
uint64_t message_settings(const Request& request) {
  uint64_t hash = canonical_fingerprint(request.body["output_config"]["effort"]).hash;
  if (request.thinks()) hash = mix(hash, canonical_fingerprint(request.thinking).hash);
  if (request.forces_tool() || request.tool_choice["type"].text() == "none" ||
      request.tool_choice["disable_parallel_tool_use"].is_true()) {
    hash = mix(hash, canonical_fingerprint(request.tool_choice).hash);
  }
  const auto image = std::ranges::find(request.blocks, BlockKind::image, &Block::kind);
  return mix(hash, image == request.blocks.end() ? 0 : 1);
}

} // namespace

/// The prompt as the cache sees it: loaded tools, then the system prompt, then messages.
struct PromptCache::Prefix {
  struct Position {
    /// Both cover everything up to and including this position.
    uint64_t hash;
    size_t tokens;
    enum : uint8_t { unmarked, minutes, hour } marker;
    /// A run of calls, or of results, counts as one in the look back.
    bool continues_run;
  };

  explicit Prefix(const Request& request)
      : model(hash_bytes(request.model == nullptr ? request.model_id : request.model->id)),
        m_hash(mix(hash_bytes(api_key(request.headers)), model)),
        m_tokens(request.tools.empty() ? 0 : k_tool_prompt_tokens) {
    positions.reserve(request.tools.size() + request.system.size() + request.blocks.size());
    for (const Tool& tool : request.tools) {
      if (!tool.deferred) add(tool.fingerprint(), tool.cache_control);
    }
    tools = {m_hash, positions.size()};
    m_hash = mix(m_hash, request.body["speed"].text() == "fast" ? 1 : 0);
    for (const Block& block : request.system) add(block.fingerprint(), block.cache_control);
    system = {m_hash, positions.size()};
    settings = m_hash = mix(m_hash, message_settings(request));
    for (const Turn& turn : request.turns) {
      m_hash = mix(m_hash, static_cast<uint64_t>(turn.role));
      for (const Block& block : turn.blocks)
        add_block(request, block, &block != turn.blocks.data());
    }
    if (const Value automatic = request.body["cache_control"]; automatic && !positions.empty()) {
      mark(automatic);
    }
    total_tokens = m_tokens + k_message_overhead_tokens;
  }

  /// The API's name for the first change since `earlier`, and our words for it. Empty if this
  /// request only extends what `earlier` cached.
  std::pair<std::string, std::string> change_since(const Prefix& earlier,
                                                   const Request& request) const {
    const size_t cached = earlier.marked_size;
    if (cached == 0) return {};
    if (model != earlier.model) return {"model_changed", "the model changed"};
    const auto common = static_cast<size_t>(
        std::ranges::mismatch(positions, earlier.positions, {}, &Position::hash, &Position::hash)
            .in1 -
        positions.begin());
    if (common >= cached) return {};
    if (tools.hash != earlier.tools.hash) return {"tools_changed", "the tools changed"};
    if (system.hash != earlier.system.hash)
      return {"system_changed", "the system prompt or speed changed"};
    if (settings != earlier.settings) {
      return {"messages_changed",
              "tool_choice, thinking, effort or the presence of images changed"};
    }
    const size_t block = common - system.end;
    return {"messages_changed", block < request.blocks.size()
                                    ? request.path(request.blocks[block]) + " changed"
                                    : "the messages were cut short"};
  }

  struct Section {
    uint64_t hash;
    size_t end;
  };
  uint64_t model;
  Section tools{};
  Section system{};
  uint64_t settings = 0;
  std::vector<Position> positions;
  /// The number of positions up to the last marker.
  size_t marked_size = 0;
  size_t total_tokens = 0;

private:
  void add(const Fingerprint& part, Value marker, bool continues_run = false) {
    m_hash = mix(m_hash, part.hash);
    m_tokens += part.tokens;
    positions.push_back({m_hash, m_tokens, Position::unmarked, continues_run});
    if (marker) mark(marker);
  }

  void mark(Value marker) {
    positions.back().marker = marker["ttl"].text() == "1h" ? Position::hour : Position::minutes;
    marked_size = positions.size();
  }

  void add_block(const Request& request, const Block& block, bool has_neighbour) {
    Fingerprint part = block.fingerprint();
    // A reference expands in place, so a deferred tool's definition counts from here on.
    for (const auto name : referenced_tools(block)) {
      const Tool* tool = find_referenced_tool(request, name);
      if (tool == nullptr || !tool->deferred) continue;
      part = {mix(part.hash, tool->fingerprint().hash), part.tokens + tool->fingerprint().tokens};
    }
    const bool in_run = block.kind == BlockKind::tool_use || block.kind == BlockKind::tool_result;
    add(part, marker_of(block), in_run && has_neighbour && (&block - 1)->kind == block.kind);
  }

  uint64_t m_hash;
  size_t m_tokens;
};

CacheOutcome PromptCache::visit(const Request& request, std::string_view message_id, Time now) {
  const auto prefix = std::make_shared<const Prefix>(request);
  const auto& positions = prefix->positions;
  CacheOutcome outcome{{.input = prefix->total_tokens}};
  const Value diagnostics = request.body["diagnostics"];
  if (prefix->marked_size == 0 && !diagnostics) return outcome;

  const size_t minimum = request.model == nullptr ? 512 : request.model->cache_minimum;
  const auto lifetime = [](bool hour) { return std::chrono::minutes(hour ? 60 : 5); };
  Usage& usage = outcome.usage;
  const std::lock_guard lock(m_mutex);
  for (size_t marker = 0; marker < prefix->marked_size; ++marker) {
    if (positions[marker].marker == Prefix::Position::unmarked) continue;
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
    if (position.marker == Prefix::Position::unmarked || position.tokens < minimum) continue;
    const bool hour = position.marker == Prefix::Position::hour;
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
    if (const auto change = prefix->change_since(**last, request).second; !change.empty()) {
      outcome.miss = change + " since the last request with this key";
    }
  }
  if (const Value previous = diagnostics["previous_message_id"]) {
    const auto* earlier = m_earlier.find(mix(key, hash_bytes(previous.text())));
    const std::string type = earlier == nullptr ? "previous_message_not_found"
                                                : prefix->change_since(**earlier, request).first;
    if (!type.empty()) outcome.diagnostics["cache_miss_reason"]["type"] = type;
    if (!type.empty() && earlier != nullptr) {
      outcome.diagnostics["cache_miss_reason"]["cache_missed_input_tokens"] =
          covered - usage.cache_read;
    }
  }
  const size_t weight = sizeof(Prefix) + positions.size() * sizeof(Prefix::Position);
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
