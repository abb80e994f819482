#include "mock_server/rules/review.hpp"
#include "mock_server/rules/schema_walk.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

constexpr std::string_view k_structured_page = "/build-with-claude/structured-outputs";

const Rule k_schema_root(
    {"schema/root", Level::must, Basis::observed, k_real_traffic,
     "A tool's schema has `type: object`, and no `oneOf`, `allOf` or `anyOf` at its top.",
     "tools: [{<<: *lookup, input_schema: {type: string}}]", "tools: [*lookup]"});

const Rule k_schema_invalid(
    {"schema/invalid", Level::must, Basis::observed,
     "https://github.com/anthropics/claude-code/issues/86664",
     "A tool's schema is valid under JSON Schema draft 2020-12.",
     "tools: [{<<: *lookup, input_schema: {type: object, properties: {n: {type: int}}}}]",
     "tools: [{<<: *lookup, input_schema: {type: object, properties: {n: {type: integer}}}}]"});

const Rule k_strict_open(
    {"strict/open-object", Level::must, Basis::documented, k_structured_page,
     "In a strict tool or an output format, every object has `additionalProperties: false`.",
     "tools: [{<<: *lookup, strict: true}]",
     "tools: [{<<: *lookup, strict: true, input_schema: *closed}]"});

const Rule k_strict_keyword(
    {"strict/unsupported-keyword", Level::must, Basis::documented, k_structured_page,
     "A strict schema has no numeric bounds, no array bounds but `minItems` 0 or 1, no external "
     "`$ref`, no enum of objects or lists, only the common formats, and only simple patterns.",
     "output_config: {format: {type: json_schema, schema: {<<: *closed, properties: {n: {type: "
     "integer, minimum: 1}}}}}",
     "output_config: {format: {type: json_schema, schema: {<<: *closed, properties: {n: {type: "
     "array, minItems: 1}}}}}"});

const Rule k_strict_length({"strict/string-length", Level::must, Basis::documented,
                            k_structured_page,
                            "A strict schema has no bounds on the length of a string.",
                            "tools: [{name: a, strict: true, input_schema: {<<: *closed, "
                            "properties: {s: {type: string, maxLength: 9}}}}]",
                            "tools: [{name: a, input_schema: {<<: *closed, properties: {s: {type: "
                            "string, maxLength: 9}}}}]"});

const Rule k_strict_recursion(
    {"strict/recursion", Level::must, Basis::documented, k_structured_page,
     "A strict schema does not refer to itself.",
     R"(tools: [{name: a, strict: true, input_schema: {<<: *closed, properties: {next: {$ref: "#"}}}}])",
     R"(tools: [{name: a, input_schema: {<<: *closed, properties: {next: {$ref: "#"}}}}])"});

const Rule
    k_strict_limits({"strict/limits", Level::must, Basis::documented, k_structured_page,
                     "A request has at most 20 strict tools, and its strict schemas together have "
                     "at most 24 optional "
                     "parameters and 16 with union types.",
                     R"(tools: [{$times: 21, name: "t#", strict: true, input_schema: *closed}])",
                     R"(tools: [{$times: 20, name: "t#", strict: true, input_schema: *closed}])"});

bool is_type_name(Value value) {
  const std::string_view name = value.text();
  return name == "string" || name == "object" || name == "integer" || name == "number" ||
         name == "boolean" || name == "array" || name == "null";
}

bool is_bound(std::string_view key) {
  return key == "minimum" || key == "maximum" || key == "exclusiveMinimum" ||
         key == "exclusiveMaximum" || key == "multipleOf";
}

bool all_items(Value list, bool (*test)(Value)) {
  for (const Value item : list.items()) {
    if (!test(item)) return false;
  }
  return list.is_array();
}

/// The keyword that makes a schema invalid, or empty.
std::string_view invalid_keyword(Value schema) {
  for (const auto [key, element] : schema.fields()) {
    const Value value = element;
    if (!value || key == "description") continue;
    const Holds holds = what_keyword_holds(key);
    bool valid = true;
    if (key == "type") {
      valid = is_type_name(value) || all_items(value, is_type_name);
    } else if (key == "required") {
      valid = all_items(value, [](Value item) { return item.is_string(); });
    } else if (key == "enum" || holds == Holds::list) {
      valid = value.is_array();
    } else if (holds == Holds::map) {
      valid = value.is_object();
    } else if (is_bound(key) || key == "minLength" || key == "maxLength") {
      valid = value.is_number();
    }
    std::string_view inner;
    for_each_subschema(key, value, [&](Value child) {
      valid = valid && (child.is_object() || child.is_bool());
      if (inner.empty()) inner = invalid_keyword(child);
    });
    if (!valid) return key;
    if (!inner.empty()) return inner;
  }
  return {};
}

void check_input_schema(const Request& request, const Tool& tool, Value schema, Review& review) {
  const auto path = [&] { return request.path(tool) + ".custom.input_schema"; };
  if (!schema.is_object()) {
    return review.at(k_schema_root, path(), "Input does not match the expected shape.");
  }
  if (const Value type = schema["type"]; type.text() != "object") {
    review.at(k_schema_root, path() + ".type", "{}",
              type ? "Input should be 'object'" : "Field required");
  } else if (schema["oneOf"] || schema["allOf"] || schema["anyOf"]) {
    review.at(k_schema_root, path(),
              "input_schema does not support oneOf, allOf, or anyOf at the top level");
  } else if (const auto keyword = invalid_keyword(schema); !keyword.empty()) {
    review.at(k_schema_invalid, path(),
              "JSON schema is invalid. It must match JSON Schema draft 2020-12 (see `{}`).",
              keyword);
  }
}

bool is_strict_keyword(std::string_view key, Value value) {
  static const RE2 formats("date-time|time|date|duration|email|hostname|uri|ipv4|ipv6|uuid");
  if (key == "minItems") return value.number() <= 1;
  if (key == "$ref") return value.text().starts_with('#');
  if (key == "format") return RE2::FullMatch(std::string(value.text()), formats);
  if (key == "enum")
    return all_items(value, [](Value v) { return !v.is_object() && !v.is_array(); });
  return !is_bound(key) && key != "maxItems";
}

class StrictChecker {
public:
  explicit StrictChecker(Review& review) : m_review(review) {}

  void check(Value schema, std::string path) {
    m_path = std::move(path);
    if (const std::string name = find_circular_reference(schema); !name.empty()) {
      m_review.at(k_strict_recursion, m_path,
                  "Invalid schema: Circular reference detected in schema definitions: {0} -> {0}. "
                  "Self-referencing or mutually-referencing definitions are not supported.",
                  name);
    }
    walk(schema);
  }

  void check_totals(size_t tools) {
    if (tools > 20) {
      m_review.say(
          k_strict_limits, "tools",
          "Too many strict tools ({}). The maximum number of strict tools supported is 20. "
          "Try reducing the number of tools marked as strict.",
          tools);
    }
    if (m_optional > 24) {
      m_review.say(k_strict_limits, "tools",
                   "Schemas contains too many optional parameters ({}), which would make grammar "
                   "compilation inefficient. Reduce the number of optional parameters in your tool "
                   "schemas (limit: 24).",
                   m_optional);
    }
    if (m_unions > 16) {
      m_review.say(
          k_strict_limits, "tools",
          "Schemas contains too many parameters with union types ({} parameters with type "
          "arrays or anyOf). This causes exponential compilation cost. Reduce the number of "
          "nullable or union-typed parameters (limit: 16 parameters with unions).",
          m_unions);
    }
  }

private:
  void walk(Value schema) {
    const Value type = schema["type"];
    if (type.names("object") && !schema["additionalProperties"].is_false()) {
      m_review.at(k_strict_open, m_path,
                  "For 'object' type, 'additionalProperties' must be explicitly set to false");
    }
    count_parameters(schema);
    for (const auto [key, element] : schema.fields()) {
      const Value value = element;
      if (!value) continue;
      if (key == "minLength" || key == "maxLength") unsupported(k_strict_length, type, key);
      if (!is_strict_keyword(key, value)) unsupported(k_strict_keyword, type, key);
      static const RE2 complex(R"((?:^|[^\\])(?:\\\\)*(?:\\[1-9bB]|\(\?<?[=!]))");
      if (key == "pattern" && RE2::PartialMatch(std::string(value.text()), complex)) {
        m_review.at(k_strict_keyword, m_path, "Unsupported regex feature in pattern field: {}",
                    clip(value.text(), 200));
      }
      const bool holds_properties = key == "properties";
      for_each_subschema(key, value, [&](Value child) {
        if (holds_properties && child.is_bool()) unsupported(k_strict_keyword, type, "properties");
        walk(child);
      });
    }
  }

  void count_parameters(Value schema) {
    std::vector<std::string_view> required;
    for (const Value name : schema["required"].items()) required.push_back(name.text());
    std::ranges::sort(required);
    for (const auto [name, element] : schema["properties"].fields()) {
      const Value property = element;
      m_optional += std::ranges::binary_search(required, name) ? 0 : 1;
      m_unions += property["anyOf"] || property["type"].items().size() > 1 ? 1 : 0;
    }
  }

  void unsupported(const Rule& rule, Value type, std::string_view key) {
    m_review.at(rule, m_path, "For '{}' type, property '{}' is not supported",
                type.is_string() ? type.text() : "this", key);
  }

  Review& m_review;
  std::string m_path;
  size_t m_optional = 0;
  size_t m_unions = 0;
};

} // namespace

void check_schemas(const Request& request, Review& review) {
  StrictChecker strict(review);
  size_t strict_tools = 0;
  for (const Tool& tool : request.tools) {
    const Value schema = tool.json["input_schema"];
    if (tool.kind != ToolKind::custom || !schema) continue;
    check_input_schema(request, tool, schema, review);
    if (!tool.json["strict"].is_true()) continue;
    ++strict_tools;
    strict.check(schema, request.path(tool) + ".custom");
  }
  if (const Value schema = request.output_format()["schema"]) {
    strict.check(schema, request.body["output_format"] ? "output_format.schema"
                                                       : "output_config.format.schema");
  }
  strict.check_totals(strict_tools);
}

} // namespace rehearse
