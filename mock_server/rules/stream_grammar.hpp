#pragma once

#include "mock_server/api/message_reader.hpp"
#include "mock_server/rules/rule.hpp"

namespace rehearse {

struct StreamFinding {
  /// In the stream, from 1.
  size_t line;
  Finding finding;
};

/// Where a stream was found decides what may be wrong with it on purpose.
enum class StreamOrigin {
  /// It should be whole.
  saved,
  /// It may have been broken off.
  recorded,
  /// It may be broken in any way, and only a fault of grammar is worth a warning.
  scripted,
};

/// How a stream differs from those that the API sends. Nothing for a reply that is no stream.
std::vector<StreamFinding> review_stream(const Reply& reply, StreamOrigin origin);

} // namespace rehearse
