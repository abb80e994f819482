#pragma once

#include "mock_server/util/text.hpp"

#include <cstdio>

namespace rehearse {

/// One line on standard error, safe whatever the text holds. Thread-safe.
inline void log_line(std::string_view text) {
  std::fputs(concat({"rehearse: ", printable(clip(text, 2000)), "\n"}).c_str(), stderr);
}

} // namespace rehearse
