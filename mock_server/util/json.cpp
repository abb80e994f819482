#include "mock_server/util/json.hpp"

#include "mock_server/util/document.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

#include <charconv>

namespace rehearse {
namespace {

const Json k_null_json;

bool needs_no_escape(std::string_view text) {
  return std::ranges::all_of(text,
                             [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
}

} // namespace

std::optional<Json> try_parse_json(std::string_view text) {
  const Document document(without_bom(text));
  if (!document.error().empty()) return std::nullopt;
  return document.root().to_json();
}

Json parse_json(std::string_view text, std::string_view name, size_t first_line) {
  text = without_bom(text);
  const Document document(text);
  if (document.error().empty()) return document.root().to_json();
  std::string cause(document.error());
  size_t line = first_line;
  try {
    // simdjson does not say where it stopped.
    std::ignore = Json::parse(text, [&](int depth, Json::parse_event_t, const Json&) {
      if (depth > k_max_json_depth) throw InputError("{}:{}: {}", name, line, cause);
      return false;
    });
  } catch (const Json::parse_error& error) {
    line += static_cast<size_t>(std::ranges::count(text.substr(0, error.byte - 1), '\n'));
    const std::string_view what = error.what();
    cause = clip(what.substr(what.find(": ") + 2), 160);
  } catch (const Json::out_of_range&) {
    // A number that only we accept hides the fault, so the first cause stands.
  }
  throw InputError("{}:{}: not valid JSON: {}", name, line, cause);
}

std::string json_string(std::string_view text) {
  // A serializer costs more to set up than a short string does to write.
  return needs_no_escape(text) ? concat({"\"", text, "\""}) : dump(text);
}

std::string dump(const Json& json, int indent) {
  std::string text = json.dump(indent, ' ', false, Json::error_handler_t::replace);
  if (contains(text, k_big_number_mark)) {
    static const RE2 marked(fmt::format(
        R"re((^|[\s:,\[])"{}(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?)")re", k_big_number_mark));
    RE2::GlobalReplace(&text, marked, R"(\1\2)");
  }
  return text;
}

const Json& get(const Json& object, std::string_view key) {
  for (const auto& [name, value] : fields_of(object)) {
    if (name == key) return value;
  }
  return k_null_json;
}

std::string_view text_of(const Json& value) {
  return value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : "";
}

std::string_view text_of(const Json& object, std::string_view key) {
  return text_of(get(object, key));
}

std::string text_or(const Json& object, std::string_view key, std::string_view fallback) {
  const Json& value = get(object, key);
  return std::string(value.is_string() ? text_of(value) : fallback);
}

double number_or(const Json& object, std::string_view key, double fallback) {
  const Json& value = get(object, key);
  return value.is_number() ? value.get<double>() : fallback;
}

const Json::array_t& items_of(const Json& array) {
  static const Json::array_t none;
  return array.is_array() ? array.get_ref<const Json::array_t&>() : none;
}

const Json::array_t& items_of(const Json& object, std::string_view key) {
  return items_of(get(object, key));
}

const Json::object_t& fields_of(const Json& object) {
  static const Json::object_t none;
  return object.is_object() ? object.get_ref<const Json::object_t&>() : none;
}

std::vector<std::string> strings_of(const Json& value) {
  std::vector<std::string> strings;
  if (value.is_string()) strings.emplace_back(text_of(value));
  for (const Json& item : items_of(value)) strings.emplace_back(text_of(item));
  return strings;
}

const Json& at_path(const Json& root, std::string_view path) {
  const Json* here = &root;
  for (const auto step : split(path, '.')) {
    if (!here->is_array()) {
      here = &get(*here, step);
      continue;
    }
    const auto size = static_cast<long>(here->size());
    long index = size;
    std::from_chars(step.data(), step.data() + step.size(), index);
    if (index < 0) index += size;
    here = index >= 0 && index < size ? &(*here)[static_cast<size_t>(index)] : &k_null_json;
  }
  return *here;
}

std::string join_path(std::string_view head, std::string_view tail) {
  return fmt::format("{}{}{}", head, head.empty() || tail.empty() ? "" : ".", tail);
}

bool holds_text(const Json& value, std::string_view part) {
  if (!value.is_structured()) return value.is_string() && contains(text_of(value), part);
  return std::any_of(value.begin(), value.end(),
                     [&](const Json& child) { return holds_text(child, part); });
}

} // namespace rehearse
