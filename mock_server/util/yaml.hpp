#pragma once

#include "mock_server/util/json.hpp"

#include <functional>

namespace rehearse {

/// Told the dotted path and the line of each value, as it is read.
using LineObserver = std::function<void(const std::string& path, size_t line)>;

/// Reads one YAML document by the 1.2 core schema, with merge keys. Binary scalars become strings
/// of their bytes. Throws an InputError with `name` and the line.
Json parse_yaml(std::string_view text, std::string_view name, const LineObserver& observer = {});

/// Block style, with short collections of scalars on one line.
std::string to_yaml(const Json& json);

} // namespace rehearse
