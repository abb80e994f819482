#include "mock_server/recording/transcript.hpp"

#include "mock_server/api/canonical.hpp"
#include "mock_server/api/message_reader.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

#include <sstream>
#include <unordered_set>

namespace rehearse {
namespace {

Json as_blocks(const Json& content) {
  return content.is_string() ? Json::array({{{"type", "text"}, {"text", content}}}) : content;
}

/// A message's hash stands for the whole conversation up to it.
uint64_t chain(uint64_t before, std::string_view role, const Json& content) {
  uint64_t hash = mix(before, hash_bytes(role));
  const Document document(dump(as_blocks(content)));
  for (const Value block : document.root().items())
    hash = mix(hash, Block(block).fingerprint().hash);
  return hash;
}

class TranscriptWriter {
public:
  std::string text;

  void add(const Exchange& exchange) {
    const RecordedRequest request = exchange.request.value_or(RecordedRequest{"ANY", "request"});
    const Reply& reply = exchange.reply;
    const std::string_view end = reply.end == Reply::End::whole         ? ""
                                 : reply.end == Reply::End::client_left ? ", until the client left"
                                                                        : ", cut";
    if (!text.empty()) text += '\n';
    write(0, fmt::format("# {} {} -> {}{}", request.method, request.target, reply.status, end));
    const Json body = try_parse_json(request.body).value_or(nullptr);
    if (!has_field(body, "messages") && !request.body.empty()) write_part("request", request.body);
    add_reply(reply, has_field(body, "messages") ? add_request(body) : 0);
  }

private:
  void write(size_t depth, std::string_view words) {
    std::istringstream lines{std::string(words)};
    for (std::string line; std::getline(lines, line);) {
      for (size_t tab = 0; (tab = line.find('\t', tab)) != std::string::npos;)
        line.replace(tab, 1, "  ");
      append(text, {std::string(line.empty() ? 0 : 2 * depth, ' '), printable(line), "\n"});
    }
  }

  void write_part(std::string_view heading, std::string_view bytes) {
    write(0, concat({heading, ":"}));
    write(1, is_utf8(bytes) ? std::string(bytes) : fmt::format("({} bytes)", bytes.size()));
  }

  void write_block(size_t depth, const Json& block) {
    const std::string_view type = text_of(block, "type");
    if (type == "text") return write(depth, text_of(block, "text"));
    write(depth, trim(fmt::format(
                     "[{}{}] {}", type, get(block, "is_error") == true ? ", error" : "",
                     text_or(block, "name", text_or(block, "title", text_of(block, "url"))))));
    write(depth + 1, text_of(block, "thinking"));
    for (const auto& [name, value] : fields_of(get(block, "input"))) {
      const bool has_lines = contains(text_of(value), "\n");
      write(depth + 1, concat({name, ":", has_lines ? "" : " " + dump(value)}));
      if (has_lines) write(depth + 2, text_of(value));
    }
    const Json content = as_blocks(get(block, "content"));
    if (content.is_object()) write(depth + 1, dump(content, 2));
    for (const Json& inner : items_of(content)) write_block(depth + 1, inner);
  }

  void write_message(std::string_view heading, const Json& content) {
    write(0, concat({heading, ":"}));
    const Json blocks = as_blocks(content);
    for (const Json& block : items_of(blocks)) write_block(1, block);
  }

  void write_setting(const std::string& name, const Json& value) {
    if (name == "system") return write_message(name, value);
    if (name != "tools") return write(0, concat({name, ": ", dump(value)}));
    write(0, "tools:");
    for (const Json& tool : items_of(value)) {
      write(1, text_or(tool, "name", text_of(tool, "type")));
      write(2, text_of(tool, "description"));
      if (has_field(tool, "input_schema")) write(2, dump(tool["input_schema"]));
    }
  }

  uint64_t add_request(const Json& body) {
    for (const auto& [name, value] : fields_of(body)) {
      if (name == "messages") continue;
      const uint64_t hash = hash_bytes(dump(value));
      if (std::exchange(m_settings[name], hash) != hash) write_setting(name, value);
    }
    uint64_t conversation = 0;
    const auto& messages = items_of(body, "messages");
    for (const Json& message : messages) {
      conversation = chain(conversation, text_of(message, "role"), get(message, "content"));
      if (m_shown.insert(conversation).second || &message == &messages.back())
        write_message(text_of(message, "role"), get(message, "content"));
    }
    return conversation;
  }

  void add_reply(const Reply& reply, uint64_t conversation) {
    const ReadMessage read = read_reply(reply);
    if (has_field(read.message, "content")) {
      write_message(
          fmt::format("assistant ({})", text_or(read.message, "stop_reason", "unfinished")),
          read.content());
      m_shown.insert(chain(conversation, "assistant", read.sendable_content()));
    }
    if (!read.error.is_null()) {
      write_part("error", dump(read.error));
    } else if (!has_field(read.message, "content") && !reply.bytes().empty()) {
      write_part("reply", reply.bytes());
    }
  }

  /// The latest value of each field of a request, hashed.
  std::map<std::string, uint64_t> m_settings;
  std::unordered_set<uint64_t> m_shown;
};

} // namespace

std::string transcript_of(const Recording& recording) {
  TranscriptWriter writer;
  for (const Exchange& exchange : recording.exchanges) writer.add(exchange);
  return std::move(writer.text);
}

} // namespace rehearse
