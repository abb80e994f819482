#pragma once

#include "mock_server/api/reply.hpp"

#include <map>

namespace rehearse {

/// What a reply adds up to.
struct ReadMessage {
  struct Problem {
    size_t line;
    std::string cause;
  };

  /// As far as it came, with unknown blocks and fields. Null if it never began.
  Json message;
  /// The API's error object, from an `error` event or an error status.
  Json error;
  /// The message ended as it should.
  bool complete = false;
  /// By block index, the text of each tool input that is not a JSON object. Its block holds `{}`.
  std::map<size_t, std::string> broken_inputs;
  /// Where the stream breaks the grammar of events.
  std::vector<Problem> problems;

  bool failed() const { return !complete || !error.is_null(); }
  const Json::array_t& content() const { return items_of(message, "content"); }
  std::string text() const;

  /// Without empty text blocks, which a reply may hold and a request may not.
  Json::array_t sendable_content() const;
};

/// Reads a stream, a JSON message or an error. It accepts any reply.
ReadMessage read_reply(const Reply& reply);

/// For a delta that carries a piece of text, the key that holds it. Otherwise empty.
std::string_view fragment_key(const Json& delta);

} // namespace rehearse
