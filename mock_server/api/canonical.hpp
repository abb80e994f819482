#pragma once

// The canonical form drops what is only spelling: the order of keys, nulls, restated defaults, a
// string in place of one text block, and cache markers. One walk gives it either as a fingerprint,
// for matching and the prompt cache, or as JSON, to show a difference.

#include "mock_server/api/request.hpp"

namespace rehearse {

constexpr size_t k_bytes_per_token = 4;
constexpr size_t k_message_overhead_tokens = 7;
/// The system prompt that the API adds to explain tools.
constexpr size_t k_tool_prompt_tokens = 530;

Fingerprint canonical_fingerprint(Value value);
Fingerprint canonical_fingerprint(const Block& block);
Fingerprint canonical_fingerprint(const Tool& tool);

Json canonical_json(const Block& block);
Json canonical_json(const Tool& tool);

/// Each block of a list.
Json canonical_blocks(const Json& content);

/// All that decides a reply: the model, tools, system prompt and messages, and the settings that
/// steer the model. Not `stream`, `max_tokens`, sampling, metadata or the container.
uint64_t conversation_hash(const Request& request);
Json conversation_json(const Request& request);

} // namespace rehearse
