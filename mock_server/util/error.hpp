#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>

namespace rehearse {

/// Bad usage, bad input or failed I/O. The command line prints it and exits with 2.
class InputError : public std::runtime_error {
public:
  template <typename... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

} // namespace rehearse
