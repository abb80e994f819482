#include "mock_server/api/sse.hpp"

namespace rehearse {

void SseParser::feed(std::string_view bytes, const std::function<void(const SseEvent&)>& on_event) {
  while (!bytes.empty()) {
    if (std::exchange(m_after_cr, false) && bytes[0] == '\n') bytes.remove_prefix(1);
    const auto end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
    m_partial_line.append(bytes.begin(), end);
    if (end == bytes.end()) return;
    m_after_cr = *end == '\r';
    take_line(m_line++ == 0 ? without_bom(m_partial_line) : m_partial_line, on_event);
    m_partial_line.clear();
    bytes = {end + 1, bytes.end()};
  }
}

void SseParser::take_line(std::string_view line,
                          const std::function<void(const SseEvent&)>& on_event) {
  if (line.empty()) {
    if (!m_event.data.empty()) {
      m_event.data.pop_back();
      on_event(m_event);
    }
    m_event = {};
    return;
  }
  if (m_event.line == 0) m_event.line = m_line;
  const std::string_view field = line.substr(0, line.find(':'));
  std::string_view value = line.substr(std::min(line.size(), field.size() + 1));
  if (value.starts_with(' ')) value.remove_prefix(1);
  if (field == "event") m_event.name = value;
  if (field == "data") m_event.data.append(value) += '\n';
}

std::vector<SseEvent> parse_sse(std::string_view stream) {
  std::vector<SseEvent> events;
  SseParser().feed(stream, [&](const SseEvent& event) { events.push_back(event); });
  return events;
}

void append_event(std::string& stream, std::string_view name, Parts data) {
  append(stream, {"event: ", name, "\ndata: "});
  append(stream, data);
  stream += "\n\n";
}

void append_event(std::string& stream, const Json& event) {
  append_event(stream, text_of(event, "type"), {dump(event)});
}

size_t first_event_size(std::string_view stream) {
  for (size_t at = stream.find('\n'); at != std::string_view::npos;
       at = stream.find('\n', at + 1)) {
    const std::string_view rest = stream.substr(at + 1);
    if (rest.starts_with('\n')) return at + 2;
    if (rest.starts_with("\r\n")) return at + 3;
  }
  return stream.size();
}

std::string saved_stream(std::string_view file) {
  std::string stream(without_bom(file));
  if (!trim(stream).ends_with('}')) return stream;
  const std::string ending = contains(stream, "\r\n") ? "\r\n" : "\n";
  while (!stream.ends_with(ending + ending)) stream += ending;
  return stream;
}

bool looks_like_sse(std::string_view body) {
  body = trim(without_bom(body));
  return body.starts_with("event:") || body.starts_with("data:") || body.starts_with(':');
}

} // namespace rehearse
