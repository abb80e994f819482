#pragma once

#include "mock_server/util/json.hpp"
#include "mock_server/util/text.hpp"

#include <functional>

namespace rehearse {

struct SseEvent {
  std::string name;
  std::string data;
  /// Where it starts, from 1.
  size_t line = 0;
};

/// Reads server-sent events from chunks that may end anywhere. An event that its blank line has
/// not closed is never given out.
class SseParser {
public:
  void feed(std::string_view bytes, const std::function<void(const SseEvent&)>& on_event);

private:
  void take_line(std::string_view line, const std::function<void(const SseEvent&)>& on_event);

  std::string m_partial_line;
  SseEvent m_event;
  size_t m_line = 0;
  bool m_after_cr = false;
};

std::vector<SseEvent> parse_sse(std::string_view stream);

void append_event(std::string& stream, std::string_view name, Parts data);

/// Named by its `type`.
void append_event(std::string& stream, const Json& event);

/// The length of the first event's bytes, with its blank line; all of them if it has none.
size_t first_event_size(std::string_view stream);

/// A stream that was saved as a text file, without the mark that an editor may put before it, and
/// with the blank line that an editor may take from its end.
std::string saved_stream(std::string_view file);

/// For traffic whose headers were not kept.
bool looks_like_sse(std::string_view body);

} // namespace rehearse
