#include "mock_server/api/message_writer.hpp"

#include "mock_server/api/canonical.hpp"
#include "mock_server/api/message_reader.hpp"
#include "mock_server/api/signature.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/compile.h>

namespace rehearse {
namespace {

bool is_call(const Json& block) {
  return text_of(block, "type").ends_with("tool_use");
}

bool is_call_from_code(const Json& block) {
  return is_call(block) && has_field(get(block, "caller"), "tool_id");
}

std::vector<std::string> usual_deltas(std::string_view text) {
  const size_t size = std::clamp<size_t>(text.size() / 3, 8, 64);
  std::vector<std::string> deltas;
  while (!text.empty()) {
    const std::string_view piece = prefix(text, size);
    deltas.emplace_back(piece.empty() ? text.substr(0, size) : piece);
    text.remove_prefix(deltas.back().size());
  }
  return deltas;
}

class BlockWriter {
public:
  BlockWriter(std::string& events, size_t index) : m_events(events), m_index(index) {}

  /// `block` is without its `stream` key, which is `hint`.
  void write(const Json& block, const Json& hint) {
    const std::string_view type = text_of(block, "type");
    const auto deltas = [&](std::string_view whole) {
      return hint.is_array() ? strings_of(hint) : usual_deltas(whole);
    };
    Json opening = block;
    const bool has_deltas =
        type == "text" || type == "thinking" || type == "compaction" || is_call(block);
    if (!has_deltas || hint == "whole" || (hint.is_null() && is_call_from_code(block))) {
      start(opening);
    } else if (type == "text") {
      opening["text"] = "";
      if (has_field(block, "citations")) opening["citations"] = Json::array();
      start(opening);
      for (const Json& citation : items_of(block, "citations"))
        delta("citations", "citation", citation);
      for (const auto& piece : deltas(text_of(block, "text"))) delta("text", "text", piece);
    } else if (type == "thinking") {
      opening["thinking"] = opening["signature"] = "";
      start(opening);
      auto pieces = deltas(text_of(block, "thinking"));
      if (pieces.empty() && hint.is_null()) pieces.emplace_back();
      for (const auto& piece : pieces) delta("thinking", "thinking", piece);
      delta("signature", "signature", get(block, "signature"));
    } else if (is_call(block)) {
      opening["input"] = Json::object();
      start(opening);
      const std::string input = get(block, "input").empty() ? "" : dump(block["input"]);
      auto pieces = deltas(input);
      if (has_field(block, "toolset_name") && hint.is_null()) {
        pieces = {input.empty() ? "{}" : input};
      } else if (pieces.empty() || !pieces[0].empty()) {
        pieces.insert(pieces.begin(), "");
      }
      for (const auto& piece : pieces) delta("input_json", "partial_json", piece);
    } else {
      start({{"type", type}, {"content", nullptr}});
      opening["type"] = "compaction_delta";
      event("content_block_delta", ",\"delta\":" + dump(opening));
    }
    event("content_block_stop", "");
  }

private:
  void event(std::string_view type, std::string_view rest) {
    append_event(m_events, type,
                 fmt::format(FMT_COMPILE(R"({{"type":"{}","index":{}{}}})"), type, m_index, rest));
  }

  void start(const Json& block) {
    event("content_block_start", ",\"content_block\":" + dump(block));
    if (m_index == 0) append_event(m_events, "ping", R"({"type": "ping"})");
  }

  void delta(std::string_view kind, std::string_view key, const Json& value) {
    event("content_block_delta",
          fmt::format(FMT_COMPILE(R"(,"delta":{{"type":"{}_delta","{}":{}}})"), kind, key,
                      dump(value)));
  }

  std::string& m_events;
  size_t m_index;
};

/// Where a stream carries each of a message's other fields.
enum class Place { start, delta, beside_delta };

Place place_of(std::string_view key) {
  if (key == "stop_sequence" || key == "stop_details" || key == "container") return Place::delta;
  return key == "context_management" || key == "input_transformations" ? Place::beside_delta
                                                                       : Place::start;
}

/// `,"key":value` for the extras at one place, or at all.
std::string extra_fields(const Json& extras, std::optional<Place> place) {
  std::string text;
  if (place != Place::beside_delta) {
    for (const std::string_view key : {"stop_sequence", "stop_details"}) {
      if (place == Place::start || !extras.contains(key)) {
        text.append(",\"").append(key).append("\":null");
      }
    }
  }
  for (const auto& [key, value] : fields_of(extras)) {
    if (!place || place_of(key) == place) text += fmt::format(",{}:{}", dump(key), dump(value));
  }
  return text;
}

std::string json_string(std::string_view text) {
  const bool plain = std::ranges::all_of(text, [](char c) { return c > '"' && c != '\\'; });
  return plain ? fmt::format(FMT_COMPILE("\"{}\""), text) : dump(text);
}

std::string message_json(const Envelope& envelope, std::string_view content,
                         std::optional<Place> place) {
  return fmt::format(
      FMT_COMPILE(R"({{"model":{},"id":{},"type":"message","role":"assistant","content":{},)"
                  R"("stop_reason":{}{},"usage":{}}})"),
      json_string(envelope.model), json_string(envelope.id), content,
      place ? "null" : json_string(envelope.stop_reason), extra_fields(envelope.extras, place),
      place ? envelope.start_usage : envelope.usage);
}

} // namespace

void Envelope::set_usage(const Usage& counts) {
  const std::string input =
      fmt::format(FMT_COMPILE(R"({{"input_tokens":{},"cache_creation_input_tokens":{},)"
                              R"("cache_read_input_tokens":{},)"),
                  counts.input, counts.cache_write_5m + counts.cache_write_1h, counts.cache_read);
  const auto whole = [&](size_t output) {
    return fmt::format(FMT_COMPILE(R"({}"cache_creation":{{"ephemeral_5m_input_tokens":{},)"
                                   R"("ephemeral_1h_input_tokens":{}}},"output_tokens":{},)"
                                   R"("service_tier":"standard"}})"),
                       input, counts.cache_write_5m, counts.cache_write_1h, output);
  };
  start_usage = whole(std::min<size_t>(counts.output, 1));
  usage = whole(counts.output);
  delta_usage = fmt::format(FMT_COMPILE(R"({}"output_tokens":{}}})"), input, counts.output);
}

Envelope Envelope::of(const Json& message) {
  const std::string usage = dump(fields_of(get(message, "usage")));
  Json extras = fields_of(message);
  for (const char* key : {"id", "model", "type", "role", "content", "stop_reason", "usage"}) {
    extras.erase(key);
  }
  return {text_or(message, "id"),
          text_or(message, "model"),
          text_or(message, "stop_reason", "end_turn"),
          usage,
          usage,
          usage,
          std::move(extras)};
}

WrittenContent::WrittenContent(const Json& content) : m_inside_start(!content.empty()) {
  size_t index = 0;
  m_json = "[";
  for (const Json& given : items_of(content)) {
    Json block = fields_of(given);
    block.erase("stream");
    const Json& hint = get(given, "stream");
    m_inside_start = m_inside_start && text_of(block, "type") == "tool_use" &&
                     is_call_from_code(block) && hint.is_null();
    m_json.append(index == 0 ? "" : ",").append(dump(block));
    BlockWriter(m_events, index++).write(block, hint);
  }
  m_json += "]";
}

Reply WrittenContent::reply(const Envelope& envelope, bool stream) const {
  if (!stream) return json_reply(message_json(envelope, m_json, std::nullopt));
  std::string events;
  events.reserve(m_events.size() + 1200);
  append_event(events, "message_start",
               fmt::format(FMT_COMPILE(R"({{"type":"message_start","message":{}}})"),
                           m_inside_start ? message_json(envelope, m_json, std::nullopt)
                                          : message_json(envelope, "[]", Place::start)));
  if (!m_inside_start) {
    events += m_events;
    append_event(
        events, "message_delta",
        fmt::format(
            FMT_COMPILE(
                R"({{"type":"message_delta","delta":{{"stop_reason":{}{}}},"usage":{}{}}})"),
            json_string(envelope.stop_reason), extra_fields(envelope.extras, Place::delta),
            envelope.delta_usage, extra_fields(envelope.extras, Place::beside_delta)));
  }
  append_event(events, "message_stop", R"({"type":"message_stop"})");
  return stream_reply(std::move(events));
}

Json complete_content(const Json& content, uint64_t seed, uint64_t binding) {
  if (content.is_string()) return Json::array({{{"type", "text"}, {"text", content}}});
  Json blocks = items_of(content);
  for (Json& block : blocks) {
    seed = mix(seed, 1);
    const std::string type = text_or(block, "type");
    const auto supply = [&](const char* key, const Json& value) {
      if (!block.contains(key)) block[key] = value;
    };
    const std::string joined =
        fmt::to_string(fmt::join(strings_of(Json(items_of(block, "stream"))), ""));
    if (is_call(block)) {
      const bool is_mcp = type == "mcp_tool_use";
      supply("id", make_id(is_mcp               ? "mcptoolu_"
                           : type == "tool_use" ? "toolu_"
                                                : "srvtoolu_",
                           seed));
      supply("input", fields_of(try_parse_json(joined).value_or(nullptr)));
      if (!is_mcp) supply("caller", {{"type", "direct"}});
      if (!has_field(block, "caller")) block.erase("caller");
    } else if (type == "text") {
      supply("text", joined);
    } else if (type == "thinking") {
      supply("thinking", joined);
      supply("signature", sign(text_of(block, "thinking"), binding, seed));
    } else if (type == "redacted_thinking") {
      supply("data", sign("", binding, seed));
    }
  }
  return blocks;
}

std::string usual_stop_reason(const Json& content) {
  const bool calls = std::ranges::any_of(
      items_of(content), [](const Json& block) { return text_of(block, "type") == "tool_use"; });
  return calls ? "tool_use" : "end_turn";
}

size_t estimate_output_tokens(const Json& content) {
  size_t bytes = 0;
  for (const Json& block : items_of(content)) {
    bytes += text_of(block, "text").size() + text_of(block, "thinking").size();
    if (is_call(block)) bytes += text_of(block, "name").size() + dump(get(block, "input")).size();
  }
  return (bytes + k_bytes_per_token - 1) / k_bytes_per_token;
}

Reply convert_reply(const Reply& reply, bool stream) {
  if (reply.is_stream() == stream) return reply;
  const ReadMessage read = read_reply(reply);
  if (read.failed() || !has_field(read.message, "content")) return reply;
  Reply converted = stream ? WrittenContent(read.content()).reply(Envelope::of(read.message), true)
                           : json_reply(dump(read.message));
  for (const auto& [name, value] : reply.headers) {
    if (name != "content-type") set_header(converted.headers, name, value);
  }
  return converted;
}

} // namespace rehearse
