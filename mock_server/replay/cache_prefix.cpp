#include "mock_server/replay/cache_prefix.hpp"

#include "mock_server/api/canonical.hpp"
#include "mock_server/api/tool_references.hpp"
#include "mock_server/util/hash.hpp"

namespace rehearse {
namespace {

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

Value marker_of(const Block& block) {
  for (const Value inner : block.content.items()) {
    if (!block.cache_control && inner["cache_control"]) return inner["cache_control"];
  }
  return block.cache_control;
}

CachePrefix::CachePrefix(const Request& request)
    : m_model(hash_bytes(request.model == nullptr ? request.model_id : request.model->id)),
      m_hash(mix(hash_bytes(api_key(request.headers)), m_model)),
      m_tokens(request.tools.empty() ? 0 : k_tool_prompt_tokens) {
  positions.reserve(request.tools.size() + request.system.size() + request.blocks.size());
  for (const Tool& tool : request.tools) {
    if (!tool.deferred) add(tool.fingerprint(), tool.cache_control);
  }
  m_tools = {m_hash, positions.size()};
  m_hash = mix(m_hash, request.body["speed"].text() == "fast" ? 1 : 0);
  for (const Block& block : request.system) add(block.fingerprint(), block.cache_control);
  m_system = {m_hash, positions.size()};
  m_settings = m_hash = mix(m_hash, message_settings(request));
  for (const Turn& turn : request.turns) {
    m_hash = mix(m_hash, static_cast<uint64_t>(turn.role));
    for (const Block& block : turn.blocks) add_block(request, block, &block != turn.blocks.data());
  }
  if (const Value automatic = request.body["cache_control"]; automatic && !positions.empty()) {
    mark(automatic);
  }
  total_tokens = m_tokens + k_message_overhead_tokens;
}

CachePrefix::Change CachePrefix::change_since(const CachePrefix& earlier,
                                              const Request& request) const {
  const size_t cached = earlier.marked_size;
  if (cached == 0) return {};
  if (m_model != earlier.m_model) return {"model_changed", "the model changed"};
  const auto common = static_cast<size_t>(
      std::ranges::mismatch(positions, earlier.positions, {}, &Position::hash, &Position::hash)
          .in1 -
      positions.begin());
  if (common >= cached) return {};
  if (m_tools.hash != earlier.m_tools.hash) return {"tools_changed", "the tools changed"};
  if (m_system.hash != earlier.m_system.hash)
    return {"system_changed", "the system prompt or speed changed"};
  if (m_settings != earlier.m_settings) {
    return {"messages_changed", "tool_choice, thinking, effort or the presence of images changed"};
  }
  const size_t block = common - m_system.end;
  return {"messages_changed", block < request.blocks.size()
                                  ? request.path(request.blocks[block]) + " changed"
                                  : "the messages were cut short"};
}

void CachePrefix::add(const Fingerprint& part, Value marker, bool continues_run) {
  m_hash = mix(m_hash, part.hash);
  m_tokens += part.tokens;
  positions.push_back({m_hash, m_tokens, Position::unmarked, continues_run});
  if (marker) mark(marker);
}

void CachePrefix::mark(Value marker) {
  positions.back().marker = marker["ttl"].text() == "1h" ? Position::hour : Position::minutes;
  marked_size = positions.size();
}

void CachePrefix::add_block(const Request& request, const Block& block, bool has_neighbour) {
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

} // namespace rehearse
