#include "mock_server/api/events.hpp"

#include <span>

namespace rehearse {

EventList::EventList(std::string bytes) : m_bytes(std::move(bytes)) {
  read_lines();
}

void EventList::feed(std::string_view bytes) {
  m_bytes += bytes;
  read_lines();
}

void EventList::read_lines() {
  const std::string_view all = m_bytes;
  const bool has_returns = contains(all.substr(m_searched), "\r");
  while (true) {
    const size_t end =
        has_returns ? all.find_first_of("\r\n", m_searched) : all.find('\n', m_searched);
    if (end == std::string_view::npos) break;
    const std::string_view line = all.substr(m_line_start, end - m_line_start);
    m_searched = m_line_start = end + 1;
    const bool ends_crlf = end > 0 && all[end - 1] == '\r' && all[end] == '\n';
    if (!ends_crlf) {
      take_line(line.data() == all.data() ? without_bom(line) : line);
    } else if (start_of(size()) == end) {
      // The CR closed an event, which this LF belongs to.
      ++m_entries.back().end;
    }
  }
  m_searched = all.size();
}

void EventList::take_line(std::string_view line) {
  if (line.empty()) {
    m_open.entry.end = static_cast<uint32_t>(m_line_start);
    if (m_open.has_lines) m_entries.push_back(m_open.entry);
    m_open = {};
    return;
  }
  m_open.has_lines = true;
  const std::string_view field = line.substr(0, line.find(':'));
  std::string_view value = line.substr(std::min(line.size(), field.size() + 1));
  if (value.starts_with(' ')) value.remove_prefix(1);
  if (field == "event") m_open.entry.name = span_of(value);
  if (field != "data") return;
  if (std::exchange(m_open.has_data, true)) {
    append(m_joined_data.try_emplace(size(), text(m_open.entry.data)).first->second, {"\n", value});
  } else {
    m_open.entry.data = span_of(value);
  }
}

EventList::Span EventList::span_of(std::string_view part) const {
  return {static_cast<uint32_t>(part.data() - m_bytes.data()), static_cast<uint32_t>(part.size())};
}

void EventList::add(std::string_view name, Parts data) {
  constexpr std::string_view name_field = "event: ";
  constexpr std::string_view data_field = "\ndata: ";
  const bool follows_an_event = unfinished().empty();
  const size_t name_start = m_bytes.size() + name_field.size();
  append(m_bytes, {name_field, name, data_field});
  const size_t data_start = m_bytes.size();
  append(m_bytes, data);
  const std::string_view all = m_bytes;
  const Entry entry{.name = span_of(all.substr(name_start, name.size())),
                    .data = span_of(all.substr(data_start))};
  m_bytes += "\n\n";
  follows_an_event ? close_entry(entry) : read_lines();
}

void EventList::add(const Json& data) {
  add(text_of(data, "type"), {dump(data)});
}

void EventList::add(const EventList& events) {
  if (!unfinished().empty() || !events.unfinished().empty() || !events.m_joined_data.empty())
    return feed(events.m_bytes);
  const auto offset = static_cast<uint32_t>(m_bytes.size());
  m_bytes += events.m_bytes;
  const auto added =
      m_entries.insert(m_entries.end(), events.m_entries.begin(), events.m_entries.end());
  for (Entry& entry : std::span(added, m_entries.end())) {
    entry.name.start += offset;
    entry.data.start += offset;
    entry.end += offset;
  }
  m_searched = m_line_start = m_bytes.size();
}

void EventList::close_entry(Entry entry) {
  m_searched = m_line_start = m_bytes.size();
  entry.end = static_cast<uint32_t>(m_bytes.size());
  m_entries.push_back(entry);
}

void EventList::reserve(size_t events, size_t bytes) {
  m_entries.reserve(events);
  m_bytes.reserve(bytes);
}

size_t EventList::line_of(size_t index) const {
  const size_t start = std::min(m_bytes.find_first_not_of("\r\n", start_of(index)), m_bytes.size());
  size_t line = 1;
  for (size_t at = 0; at < start; ++at)
    line += m_bytes[at] == '\n' || (m_bytes[at] == '\r' && m_bytes[at + 1] != '\n') ? 1 : 0;
  return line;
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
