#include "mock_server/api/canonical.hpp"

#include "mock_server/api/image_size.hpp"
#include "mock_server/util/hash.hpp"

#include <bit>

namespace rehearse {
namespace {

/// For an image or a PDF. An image takes a token for 750 pixels, and a large one is scaled down.
size_t media_tokens(Value source) {
  constexpr size_t large = 1500;
  const auto [width, height] = image_size(source["data"].text());
  return width == 0 ? large : std::min(large, 1 + size_t{width} * height / 750);
}

/// While it is built, `tokens` counts bytes.
struct AsFingerprint {
  using Result = Fingerprint;

  static Result string(std::string_view text) { return {hash_bytes(text), text.size()}; }
  static Result scalar(Value value) {
    if (!value.text().empty() || value.is_string()) return string(value.text());
    if (!value.is_number()) return {mix(4, value.is_true() ? 1 : value ? 2 : 3), 4};
    const auto error = static_cast<uint64_t>(value.rounding_error());
    return {mix(4 + error, std::bit_cast<uint64_t>(value.number())), 4};
  }
  static Result array() { return {5, 0}; }
  static Result object() { return {6, 0}; }
  static void append(Result& array, const Result& item) {
    array = {mix(array.hash, item.hash), array.tokens + item.tokens + 1};
  }
  static void add(Result& object, std::string_view key, const Result& value) {
    // A sum, so that the order of keys does not count.
    object.hash += mix(hash_bytes(key), value.hash);
    object.tokens += key == "type" ? 4 : key.size() + 2 + value.tokens;
  }
  static void weigh(Result& result, size_t bytes) { result.tokens = bytes; }
};

struct AsJson {
  using Result = Json;

  static Result string(std::string_view text) { return text; }
  static Result scalar(Value value) { return value.to_json(); }
  static Result array() { return Json::array(); }
  static Result object() {
    // An object that outgrows its room copies its values whole.
    Json::object_t fields;
    fields.reserve(6);
    return fields;
  }
  static void append(Result& array, Result item) { array.push_back(std::move(item)); }
  static void add(Result& object, std::string_view key, Result value) {
    object.get_ref<Json::object_t&>().emplace_back(key, std::move(value));
  }
  static void weigh(Result&, size_t) {}
};

bool is_only_spelling(std::string_view key, Value value) {
  if (!value || key == "cache_control") return true;
  if (value.is_bool()) {
    return key == "eager_input_streaming" ||
           (value.is_false() && (key == "is_error" || key == "defer_loading" || key == "strict" ||
                                 key == "disable_parallel_tool_use"));
  }
  if (value.is_array()) {
    const size_t size = value.items().size();
    if (key == "allowed_callers") return size == 1 && value.names("direct");
    return size == 0 && (key == "citations" || key == "content");
  }
  if (key == "caller") return value["type"].text() == "direct";
  if (key == "type") return value.text() == "custom";
  if (key == "content" || key == "description") return value.is_string() && value.text().empty();
  return key == "authorization_token";
}

/// These hold the user's own data, in which every key counts.
bool is_opaque(std::string_view key) {
  return key == "input" || key == "input_schema" || key == "schema" || key == "input_examples";
}

template <typename As>
struct Canonical {
  using Result = typename As::Result;

  static Result of(Value value, bool opaque = false) {
    if (value.is_array()) {
      Result array = As::array();
      for (const Value item : value.items()) As::append(array, of(item, opaque));
      return array;
    }
    if (!value.is_object()) return As::scalar(value);
    Result object = As::object();
    for (const auto [key, element] : value.fields()) {
      if (opaque || !is_only_spelling(key, element)) {
        As::add(object, key, opaque ? of(element, true) : field(value, key, element));
      }
    }
    return object;
  }

  static Result field(Value owner, std::string_view key, Value value) {
    if (key == "content" && value.is_string() && owner["type"].text().ends_with("tool_result")) {
      Result list = As::array();
      As::append(list, text_block(value.text()));
      return list;
    }
    Result result = of(value, is_opaque(key));
    if (key == "source" && value["type"].text() != "text" && value.is_object() &&
        !value["content"]) {
      As::weigh(result, media_tokens(value) * k_bytes_per_token);
    } else if (key == "signature" || key.starts_with("encrypted_")) {
      As::weigh(result, value.text().size() / 2);
    }
    return result;
  }

  static Result text_block(std::string_view text) {
    Result block = As::object();
    As::add(block, "type", As::string("text"));
    As::add(block, "text", As::string(text));
    return block;
  }

  static Result of(const Block& block) {
    return block.json.is_string() ? text_block(block.text) : of(block.json);
  }

  static Result of(const Tool& tool) {
    if (tool.kind != ToolKind::toolset) return of(tool.json);
    Result enabled = As::object();

    for (const auto& member : tool.type->members) {
      if (!tool.is_enabled(member)) continue;
      As::add(enabled, member.name, As::string(tool.is_deferred(member) ? "deferred" : "loaded"));
    }
    Result toolset = As::object();
    As::add(toolset, "type", As::string(tool.type->type));
    As::add(toolset, "configs", std::move(enabled));

    return toolset;
  }

  /// `each` gives a block's or a tool's form, so that fingerprints can come from their cache.
  static Result conversation(const Request& request, const auto& each) {
    const auto list = [&](const auto& items) {
      Result array = As::array();
      for (const auto& item : items) As::append(array, each(item));
      return array;
    };
    Result messages = As::array();
    for (const Turn& turn : request.turns) {
      Result message = As::object();
      As::add(message, "role", As::string(to_string(turn.role)));
      As::add(message, "content", list(turn.blocks));
      As::append(messages, std::move(message));
    }
    Result whole = As::object();
    As::add(whole, "messages", std::move(messages));
    As::add(whole, "model", As::string(request.model ? request.model->id : request.model_id));
    As::add(whole, "system", list(request.system));
    As::add(whole, "tools", list(request.tools));
    if (request.tool_choice["type"].text() != "auto" ||
        request.tool_choice["disable_parallel_tool_use"].is_true()) {
      if (request.tool_choice) As::add(whole, "tool_choice", of(request.tool_choice));
    }
    for (const auto [key, element] : request.body.fields()) {
      const Value value = element;
      const bool steers = key == "thinking" || key == "output_config" || key == "output_format" ||
                          key == "stop_sequences" || key == "mcp_servers";
      if (steers && value.items().size() + value.fields().size() > 0)
        As::add(whole, key, of(value));
    }
    return whole;
  }
};

Fingerprint in_tokens(Fingerprint built) {
  return {mix(built.hash, 7), (built.tokens + k_bytes_per_token - 1) / k_bytes_per_token};
}

} // namespace

Fingerprint canonical_fingerprint(Value value) {
  return in_tokens(Canonical<AsFingerprint>::of(value));
}

Fingerprint canonical_fingerprint(const Block& block) {
  return in_tokens(Canonical<AsFingerprint>::of(block));
}

Fingerprint canonical_fingerprint(const Tool& tool) {
  Fingerprint fingerprint = in_tokens(Canonical<AsFingerprint>::of(tool));
  if (tool.type != nullptr) fingerprint.tokens += tool.type->tokens;
  return fingerprint;
}

Json canonical_json(const Block& block) {
  return Canonical<AsJson>::of(block);
}

Json canonical_json(const Tool& tool) {
  return Canonical<AsJson>::of(tool);
}

Json canonical_blocks(const Json& content) {
  const Document document(dump(content));
  Json blocks = Json::array();
  for (const Value item : document.root().items()) blocks.push_back(canonical_json(Block(item)));
  return blocks;
}

uint64_t conversation_hash(const Request& request) {
  const auto cached = [](const auto& item) { return item.fingerprint(); };
  return Canonical<AsFingerprint>::conversation(request, cached).hash;
}

Json conversation_json(const Request& request) {
  return Canonical<AsJson>::conversation(request,
                                         [](const auto& it) { return canonical_json(it); });
}

} // namespace rehearse
