#include "mock_server/rules/schema_validator.hpp"

#include "mock_server/rules/schema_walk.hpp"
#include "mock_server/util/text.hpp"

// Without this, valijson aborts on a schema that it cannot read.
#define VALIJSON_USE_EXCEPTIONS 1

#include <fmt/format.h>
#include <re2/re2.h>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace rehearse {
namespace {

/// valijson knows draft 7, follows references without a bound, and matches with std::regex, which
/// can take exponential time. So references are inlined, and each pattern becomes the list of the
/// instance's strings that RE2 finds do not match it.
class BoundedSchema {
public:
  BoundedSchema(Value root, Value instance) : m_root(root) { collect_strings(instance); }

  /// False once something was left out, which under `not` or `oneOf` could fail a good instance.
  bool is_exact = true;
  bool has_negation = false;

  Json rewrite(Value schema, int depth = 0) {
    if (schema.is_bool()) return schema.is_true();
    Json result = Json::object();
    Json also = Json::array();
    if (depth > 32 || ++m_nodes > 5000) schema = leave_out();
    for (const auto [key, element] : schema.fields()) {
      const Value value = element;
      if (key == "$ref") {
        also.push_back(rewrite(resolve_reference(m_root, value.text()), depth + 1));
      } else if (key == "pattern") {
        also.push_back(without_mismatches(value.text()));
      } else if (key == "patternProperties" || key == "prefixItems" ||
                 (key == "additionalProperties" && schema["patternProperties"]) ||
                 (key == "items" && schema["prefixItems"])) {
        leave_out();
      } else if (!key.starts_with('$') && key != "definitions" && key != "dependencies" &&
                 key != "additionalItems" && key != "format" && key != "id") {
        has_negation = has_negation || key == "not" || key == "oneOf" || key == "if";
        result[std::string(key)] = rewrite_keyword(key, value, depth + 1);
      }
    }
    if (also.empty()) return result;
    also.push_back(std::move(result));
    return {{"allOf", std::move(also)}};
  }

private:
  Value leave_out() {
    is_exact = false;
    return {};
  }

  Json rewrite_keyword(std::string_view key, Value value, int depth) {
    const Holds holds = what_keyword_holds(key);
    if (holds == Holds::nothing) return value.to_json();
    if (holds == Holds::one) return rewrite(value, depth);
    Json result = holds == Holds::list ? Json::array() : Json::object();
    if (holds == Holds::list) {
      for (const Value child : value.items()) result.push_back(rewrite(child, depth));
    } else {
      for (const auto [name, child] : value.fields()) {
        result.get_ref<Json::object_t&>().emplace_back(name, rewrite(child, depth));
      }
    }
    return result;
  }

  Json without_mismatches(std::string_view pattern) {
    const RE2 regex({pattern.data(), pattern.size()}, RE2::Quiet);
    Json mismatches = Json::array();
    // RE2's character classes are ASCII only, where the API's may not be.
    for (const auto text : m_strings) {
      if (!regex.ok() || count_characters(text) != text.size()) {
        leave_out();
      } else if (!RE2::PartialMatch({text.data(), text.size()}, regex)) {
        mismatches.push_back(text);
      }
    }
    return mismatches.empty() ? Json(true) : Json{{"not", {{"enum", std::move(mismatches)}}}};
  }

  void collect_strings(Value value) {
    if (value.is_string() && m_strings.size() < 1000) m_strings.push_back(value.text());
    for (const Value item : value.items()) collect_strings(item);
    for (const auto [key, item] : value.fields()) collect_strings(item);
  }

  Value m_root;
  std::vector<std::string_view> m_strings;
  size_t m_nodes = 0;
};

} // namespace

std::string schema_violation(Value schema, Value instance) {
  using valijson::adapters::NlohmannJsonAdapter;
  BoundedSchema bounded(schema, instance);
  const Json rewritten = bounded.rewrite(schema);
  if (!bounded.is_exact && bounded.has_negation) return {};
  valijson::ValidationResults results;
  try {
    const auto rules = nlohmann::json::parse(dump(rewritten));
    const auto target = nlohmann::json::parse(dump(instance.to_json()));
    valijson::Schema compiled;
    valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(rules), compiled);
    if (valijson::Validator().validate(compiled, NlohmannJsonAdapter(target), &results)) return {};
  } catch (const std::exception&) {
    // A schema that cannot be read is another rule's matter.
    return {};
  }
  valijson::ValidationResults::Error first;
  results.popError(first);
  return fmt::format("{} {}", fmt::join(first.context, ""), clip(first.description, 200));
}

} // namespace rehearse
