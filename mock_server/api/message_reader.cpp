#include "mock_server/api/message_reader.hpp"

#include "mock_server/util/document.hpp"

namespace rehearse {
namespace {

void overwrite_with(Json& target, const Json& source) {
  if (!target.is_object()) target = Json::object();
  for (const auto& [key, value] : fields_of(source)) {
    if (!value.is_null() || !target.contains(key)) target[key] = value;
  }
}

std::string_view fragment_key_of(std::string_view delta_type) {
  if (delta_type == "text_delta") return "text";
  if (delta_type == "thinking_delta") return "thinking";
  return delta_type == "input_json_delta" ? "partial_json" : "";
}

/// Builds a message from its events.
class StreamReader {
public:
  ReadMessage read(const EventList& events) && {
    for (size_t i = 0; i < events.size(); ++i) {
      const std::string_view problem = take(events[i]);
      if (!problem.empty() && m_read.problems.size() < k_most_problems)
        m_read.problems.push_back({events.line_of(i), std::string(problem)});
    }
    return std::move(m_read);
  }

private:
  static constexpr size_t k_most_problems = 100;

  /// These give how the event breaks the grammar, or nothing.
  std::string_view take(const Event& event);
  std::string_view apply(std::string_view type, Value event);
  std::string_view start_block(const Json& data);
  std::string_view apply_delta(Value delta);

  void stop_block(const Json& data);
  void apply_message_delta(const Json& data);

  ReadMessage m_read;
  bool m_block_open = false;
  std::string m_input;
};

std::string_view StreamReader::take(const Event& event) {
  if (event.data.empty()) return {};
  const Document document(event.data);
  const Value data = document.root();
  const std::string_view type = data["type"].text();
  if (type.empty()) {
    const bool is_known =
        event.name.starts_with("message_") || event.name.starts_with("content_block_");
    return is_known ? "the data is not a JSON object with a type" : "";
  }
  const std::string_view problem = apply(type, data);
  return problem.empty() && event.name != type ? "the event's name is not its data's type"
                                               : problem;
}

std::string_view StreamReader::apply(std::string_view type, Value event) {
  Json& message = m_read.message;
  const bool is_delta = type == "content_block_delta";
  // Most events are deltas, of which little is kept.
  const Json data = is_delta ? Json() : event.to_json();
  if (type == "error") {
    m_read.error = fields_of(get(data, "error"));
    return {};
  }
  const bool is_stop = type == "content_block_stop";
  if (type == "message_start") {
    if (!message.is_null()) return "a second message_start";
    message = fields_of(get(data, "message"));
    if (!get(message, "content").is_array()) message["content"] = Json::array();
    return {};
  }
  if (!is_delta && !is_stop && type != "content_block_start" && type != "message_delta" &&
      type != "message_stop") {
    return {};
  }
  if (message.is_null()) return "an event before message_start";
  if (m_read.complete) return "an event after message_stop";
  if (type == "content_block_start") return start_block(data);
  if (is_delta || is_stop) {
    const auto last = static_cast<double>(message["content"].size()) - 1;
    if (!m_block_open || event["index"].number(-1) != last) return "no open block has this index";
    if (is_delta) return apply_delta(event["delta"]);
    stop_block(data);
    return {};
  }
  if (type == "message_delta") apply_message_delta(data);
  m_read.complete = type == "message_stop";
  // The API leaves a block open when max_tokens cuts it short.
  if (m_block_open) stop_block({});
  return {};
}

std::string_view StreamReader::start_block(const Json& data) {
  const bool overlaps = m_block_open;
  if (overlaps) stop_block({});
  Json& content = m_read.message["content"];
  const bool in_order = number_or(data, "index", -1) == static_cast<double>(content.size());
  content.push_back(fields_of(get(data, "content_block")));
  m_block_open = true;
  if (overlaps) return "a block starts before the last one has stopped";
  return in_order ? "" : "the index is not the block's position";
}

std::string_view StreamReader::apply_delta(Value delta) {
  Json& block = m_read.message["content"].back();
  const std::string_view type = delta["type"].text();
  const std::string key(fragment_key_of(type));
  if (key == "partial_json") {
    m_input += delta[key].text();
  } else if (!key.empty()) {
    if (!get(block, key).is_string()) return "the delta does not fit its block";
    block[key].get_ref<std::string&>() += delta[key].text();
  } else if (type == "citations_delta") {
    if (!get(block, "citations").is_array()) block["citations"] = Json::array();
    block["citations"].push_back(delta["citation"].to_json());
  } else if (type == "signature_delta" || type == "compaction_delta") {
    for (const auto [name, value] : delta.fields()) {
      if (name != "type") block[std::string(name)] = Value(value).to_json();
    }
  }
  return {};
}

void StreamReader::stop_block(const Json& data) {
  m_block_open = false;
  Json& content = m_read.message["content"];
  const std::string input = std::exchange(m_input, {});
  if (get(data, "incomplete") == true) return content.erase(content.size() - 1);
  if (trim(input).empty()) return;
  if (auto parsed = try_parse_json(input); parsed && parsed->is_object()) {
    content.back()["input"] = std::move(*parsed);
  } else {
    m_read.broken_inputs[content.size() - 1] = input;
  }
}

void StreamReader::apply_message_delta(const Json& data) {
  Json fields = fields_of(get(data, "delta"));
  for (const auto& [key, value] : fields_of(data)) {
    if (key != "type" && key != "delta" && key != "usage") fields[key] = value;
  }
  fields.erase("content");
  overwrite_with(m_read.message, fields);
  // Counts are cumulative: a later one replaces the earlier.
  overwrite_with(m_read.message["usage"], get(data, "usage"));
}

} // namespace

std::string ReadMessage::text() const {
  std::string joined;
  for (const Json& block : content()) {
    if (text_of(block, "type") == "text") joined += text_of(block, "text");
  }
  return joined;
}

Json::array_t ReadMessage::sendable_content() const {
  Json::array_t blocks = content();
  std::erase_if(blocks, [](const Json& block) {
    return text_of(block, "type") == "text" && text_of(block, "text").empty();
  });
  return blocks;
}

std::string_view fragment_key(const Json& delta) {
  return fragment_key_of(text_of(delta, "type"));
}

ReadMessage read_reply(const Reply& reply) {
  if (reply.is_stream() && reply.status == 200) return StreamReader().read(reply.events);
  ReadMessage read;
  Json body = try_parse_json(reply.bytes()).value_or(nullptr);
  if (reply.status != 200) {
    read.error = fields_of(get(body, "error"));
  } else if (body.is_object()) {
    read.message = std::move(body);
    read.complete = true;
  }
  return read;
}

} // namespace rehearse
