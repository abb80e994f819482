#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rehearse {

/// A document that we build or change. Keys keep their order, so `==` is not JSON equality: use
/// `same_json`. Requests are read through `Value` instead.
using Json = nlohmann::ordered_json;

/// Neither JSON library holds numbers past 64 bits. They travel as strings of this mark and their
/// digits, and `dump` writes them as numbers again.
constexpr std::string_view k_big_number_mark = "\uFDD0number:";

/// Nothing if `text` is not JSON.
std::optional<Json> try_parse_json(std::string_view text);

/// Throws an InputError with `name` and the line, counted from `first_line`.
Json parse_json(std::string_view text, std::string_view name, size_t first_line = 1);

std::string dump(const Json& json, int indent = -1);

/// The same as `dump`, for a string.
std::string json_string(std::string_view text);

/// Reading that never throws: what is absent, or of another type, is null, empty or the fallback.
const Json& get(const Json& object, std::string_view key);
std::string_view text_of(const Json& value);
std::string_view text_of(const Json& object, std::string_view key);
std::string text_or(const Json& object, std::string_view key, std::string_view fallback = "");
double number_or(const Json& object, std::string_view key, double fallback);
const Json::array_t& items_of(const Json& array);
const Json::array_t& items_of(const Json& object, std::string_view key);
const Json::object_t& fields_of(const Json& object);

/// A list of strings, or one string as a list of one.
std::vector<std::string> strings_of(const Json& value);

/// True if the field is there and not null.
inline bool has_field(const Json& object, std::string_view key) {
  return !get(object, key).is_null();
}

/// Follows a dotted path. Negative indexes count from the end.
const Json& at_path(const Json& root, std::string_view path);

/// Joins two dotted paths, either of which may be empty.
std::string join_path(std::string_view head, std::string_view tail);

/// True if `part` is in some string of `value`, at any depth.
bool holds_text(const Json& value, std::string_view part);

} // namespace rehearse
