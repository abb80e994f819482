#include "mock_server/replay/schema_example.hpp"

#include "mock_server/rules/schema_walk.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

#include <cmath>
#include <map>

namespace rehearse {
namespace {

/// Schemas that must all hold, as `allOf` and `$ref` bring them together.
class Conjunction {
public:
  std::vector<Value> parts;

  Value operator[](std::string_view key) const {
    for (const Value part : parts) {
      if (const Value value = part[key]) return value;
    }
    return {};
  }

  /// The tightest of a bound.
  double bound(std::string_view key, double loosest) const {
    for (const Value part : parts) {
      const double given = part[key].number(loosest);
      loosest = contains(lower(key), "min") ? std::max(loosest, given) : std::min(loosest, given);
    }
    return loosest;
  }

  size_t count(std::string_view key, double loosest) const {
    return static_cast<size_t>(std::clamp(bound(key, loosest), 0.0, 10'000.0));
  }
};

std::string example_string(const Conjunction& schema, size_t variant) {
  static const std::map<std::string_view, std::string> formats{
      {"date-time", "2026-01-01T12:00:00Z"},
      {"date", "2026-01-01"},
      {"time", "12:00:00Z"},
      {"duration", "P1D"},
      {"email", "user@example.com"},
      {"hostname", "example.com"},
      {"uri", "https://example.com/"},
      {"url", "https://example.com/"},
      {"ipv4", "192.0.2.1"},
      {"ipv6", "2001:db8::1"},
      {"uuid", "00000000-0000-4000-8000-000000000000"}};
  if (const auto format = formats.find(schema["format"].text()); format != formats.end()) {
    return format->second;
  }
  const size_t shortest = schema.count("minLength", 0);
  const auto fit = [&](std::string text) {
    text.resize(std::min(std::max(text.size(), shortest), schema.count("maxLength", 10'000)),
                text.empty() ? 'a' : text.back());
    return text;
  };
  std::string plain = fit(variant == 0 ? "example" : std::to_string(variant) + "example");
  const std::string pattern(schema["pattern"].text());
  if (pattern.empty()) return plain;
  const RE2 regex(pattern, RE2::Quiet);
  if (!regex.ok() || RE2::PartialMatch(plain, regex)) return plain;
  // The least string that a pattern matches is found by stepping through its automaton.
  std::string printable_pattern = pattern;
  RE2::GlobalReplace(&printable_pattern, R"((^|[^\\])\.([*+{]))", R"(\1a\2)");
  std::string least;
  std::string greatest;
  RE2(printable_pattern, RE2::Quiet).PossibleMatchRange(&least, &greatest, 200);
  for (const std::string& candidate :
       {least, std::string("example@example.com"), std::string("https://example.com/"), greatest}) {
    if (std::string text = fit(candidate); is_utf8(text) && RE2::PartialMatch(text, regex))
      return text;
  }
  return plain;
}

Json example_number(const Conjunction& schema, bool whole, size_t variant) {
  constexpr double endless = 9e15;
  const double step = schema["multipleOf"].number(1);
  const double above = schema.bound("exclusiveMinimum", -endless);
  const double below = schema.bound("exclusiveMaximum", endless);
  const double low = std::max(schema.bound("minimum", -endless), above);
  const double high = std::min(schema.bound("maximum", endless), below);
  const auto fits = [&](double n) {
    return n >= low && n <= high && n > above && n < below && (!whole || n == std::floor(n));
  };
  const double start = std::round(std::max(low, std::min(1.0, high)) / step);
  double number = (low + high) / 2;
  for (int i = 0; i < 200; ++i) {
    const double distance = std::ceil(i / 2.0);
    const double candidate = (start + (i % 2 == 1 ? distance : -distance)) * step;
    if (!fits(candidate)) continue;
    number = candidate;
    if (variant-- == 0) break;
  }
  if (number == std::floor(number) && std::abs(number) <= endless)
    return static_cast<int64_t>(number);
  return number;
}

class ExampleMaker {
public:
  explicit ExampleMaker(Value root) : m_root(root) {}

  /// Different `variant`s give different values where the schema has room for them.
  Json make(const std::vector<Value>& schemas, int depth, size_t variant) {
    ++m_values;
    if (depth > 24 || is_spent()) return nullptr;
    Conjunction schema;
    for (const Value each : schemas) gather(each, schema, depth);
    for (const Value part : schema.parts) {
      for (const auto [key, value] : part.fields()) {
        if (key == "const") return Value(value).to_json();
      }
    }
    if (const Json choices = schema["enum"].to_json(); choices.is_array() && !choices.empty()) {
      return choices[variant % choices.size()];
    }
    const std::string_view type = type_of(schema, depth);
    if (type == "object") return make_object(schema, depth, variant);
    if (type == "array") return make_array(schema, depth);
    if (type == "boolean") return variant == 0;
    if (type == "null") return nullptr;
    if (type == "string") {
      m_values += schema.count("minLength", 0) / 100 + (schema["pattern"] ? 10 : 0);
      return example_string(schema, variant);
    }
    return example_number(schema, type == "integer", variant);
  }

private:
  /// Past this depth a schema is probably recursive, so the way out is preferred.
  static constexpr int k_deep = 4;

  bool is_spent() const { return m_values > 10'000; }

  void gather(Value schema, Conjunction& all, int depth) const {
    if (!schema.is_object() || all.parts.size() > 64) return;
    all.parts.push_back(schema);
    gather(resolve_reference(m_root, schema["$ref"].text()), all, depth);
    for (const Value part : schema["allOf"].items()) gather(part, all, depth);
    for (const char* key : {"anyOf", "oneOf"}) {
      Value chosen;
      for (const Value option : schema[key].items()) {
        const bool is_null = option["type"].text() == "null";
        const bool is_leaf = !option["$ref"] && !option["properties"];
        if (!chosen || (depth > k_deep ? is_leaf : chosen["type"].text() == "null" && !is_null))
          chosen = option;
      }
      gather(chosen, all, depth);
    }
  }

  static std::string_view type_of(const Conjunction& schema, int depth) {
    const Value type = schema["type"];
    if (depth > k_deep && type.names("null")) return "null";
    for (const Value option : type.items()) {
      if (option.text() != "null") return option.text();
    }
    if (type) return type.is_string() ? type.text() : "null";
    if (schema["properties"] || schema["required"]) return "object";
    if (schema["items"]) return "array";
    return schema["minimum"] || schema["maximum"] ? "number" : "string";
  }

  Json make_object(const Conjunction& schema, int depth, size_t variant) {
    Json object = Json::object();
    const auto add = [&](std::string_view name) {
      if (is_spent() || object.contains(name)) return;
      std::vector<Value> schemas;
      for (const Value part : schema.parts) {
        const Value property = part["properties"][name];
        schemas.push_back(property ? property : part["additionalProperties"]);
      }
      Json value = make(schemas, depth + 1, variant);
      object[std::string(name)] = std::move(value);
    };
    for (const Value part : schema.parts) {
      for (const Value name : part["required"].items()) add(name.text());
    }
    const size_t fewest = schema.count("minProperties", 0);
    for (const auto [name, property] : schema["properties"].fields()) {
      if (object.size() < std::max<size_t>(fewest, depth == 0 ? 1 : 0)) add(name);
    }
    for (size_t i = object.size(); i < fewest && !is_spent(); ++i) add("key" + std::to_string(i));
    return object;
  }

  Json make_array(const Conjunction& schema, int depth) {
    Json array = Json::array();
    for (const Value item : schema["prefixItems"].items())
      array.push_back(make({item}, depth + 1, 0));
    const bool wants_one = (depth < k_deep && !schema["items"].is_false()) || schema["contains"];
    const size_t size =
        std::min(schema.count("minItems", wants_one ? 1 : 0), schema.count("maxItems", 10'000));
    while (array.size() < size && !is_spent()) {
      array.push_back(make({schema["contains"], schema["items"]}, depth + 1, array.size()));
    }
    return array;
  }

  Value m_root;
  size_t m_values = 0;
};

} // namespace

Json example_for(Value schema) {
  return ExampleMaker(schema).make({schema}, 0, 0);
}

} // namespace rehearse
