#pragma once

#include "mock_server/util/json.hpp"
#include "mock_server/util/text.hpp"

#include <map>

namespace rehearse {

/// One event of an EventList, which must outlive it and stay as it is meanwhile.
struct Event {
  std::string_view name;
  /// Empty for what a reader passes over, such as a comment.
  std::string_view data;
  /// As it goes on the wire, with its blank line.
  std::string_view bytes;

  /// Null if the data is not JSON.
  Json json() const { return try_parse_json(data).value_or(nullptr); }
};

/// The events of a stream. Each keeps the spelling in which it was read or written, and all share
/// one buffer, so that sending them is one copy. It holds less than 4 GiB.
class EventList {
public:
  EventList() = default;

  /// Reads server-sent events. It accepts any bytes.
  explicit EventList(std::string bytes);

  /// Reads on, from a chunk that may end anywhere, or from the bytes of another list's event.
  void feed(std::string_view bytes);

  /// No part of the data may hold a line end, or lie in this list.
  void add(std::string_view name, Parts data);
  /// Named by its `type`.
  void add(const Json& data);
  /// They keep their spelling. They must be another list's.
  void add(const EventList& events);

  void reserve(size_t events, size_t bytes);

  size_t size() const { return m_entries.size(); }
  Event operator[](size_t index) const {
    const Entry& entry = m_entries[index];
    const auto joined = m_joined_data.find(index);
    return {.name = text(entry.name),
            .data = joined == m_joined_data.end() ? text(entry.data) : joined->second,
            .bytes = {m_bytes.data() + start_of(index), entry.end - start_of(index)}};
  }

  /// All of the stream.
  const std::string& bytes() const { return m_bytes; }

  /// What follows the last event, and no blank line has closed.
  std::string_view unfinished() const { return std::string_view(m_bytes).substr(start_of(size())); }

  /// The line on which an event starts, from 1.
  size_t line_of(size_t index) const;

  struct Iterator {
    const EventList* list;
    size_t index;

    Event operator*() const { return (*list)[index]; }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }

private:
  /// A stretch of `m_bytes`.
  struct Span {
    uint32_t start = 0;
    uint32_t size = 0;
  };
  struct Entry {
    Span name;
    Span data;
    uint32_t end = 0;
  };

  size_t start_of(size_t index) const { return index == 0 ? 0 : m_entries[index - 1].end; }
  std::string_view text(Span span) const { return {m_bytes.data() + span.start, span.size}; }
  Span span_of(std::string_view part) const;
  void read_lines();
  void take_line(std::string_view line);
  void close_entry(Entry entry);

  std::string m_bytes;
  std::vector<Entry> m_entries;
  /// By index, the data of each event that has it on several lines.
  std::map<size_t, std::string> m_joined_data;

  /// How far reading has come in the event that is still open.
  struct Open {
    Entry entry;
    bool has_lines = false;
    bool has_data = false;
  } m_open;
  size_t m_line_start = 0;
  size_t m_searched = 0;
};

/// A stream that was saved as a text file, without the mark that an editor may put before it, and
/// with the blank line that an editor may take from its end.
std::string saved_stream(std::string_view file);

/// For traffic whose headers were not kept.
bool looks_like_sse(std::string_view body);

} // namespace rehearse
