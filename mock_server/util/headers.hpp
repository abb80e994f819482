#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

/// HTTP headers in order, with lower-case names.
using Headers = std::vector<std::pair<std::string, std::string>>;

/// The first value, or empty.
inline std::string_view header(const Headers& headers, std::string_view name) {
  for (const auto& [key, value] : headers) {
    if (key == name) return value;
  }
  return {};
}

/// A request's target without its query.
inline std::string_view path_of(std::string_view target) {
  return target.substr(0, target.find('?'));
}

inline void set_header(Headers& headers, std::string name, std::string value) {
  std::erase_if(headers, [&](const auto& entry) { return entry.first == name; });
  headers.emplace_back(std::move(name), std::move(value));
}

} // namespace rehearse
