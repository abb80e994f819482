#pragma once

#include "mock_server/util/headers.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {

/// The head of a request, with its headers as they came. cpp-httplib would undo their
/// percent escapes, and spends more time on each than our rules do on a small request.
struct Head {
  Headers headers;
  /// The first line and the headers that frame the message, which is all that cpp-httplib needs.
  std::string framing;

  /// `text` ends with its blank line. Nothing unless each line is well formed.
  static std::optional<Head> parse(std::string_view text);
};

} // namespace rehearse
