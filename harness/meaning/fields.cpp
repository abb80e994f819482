#include "harness/meaning/change.hpp"
#include "harness/meaning/text.hpp"

namespace rehearse {
namespace {

Changes compare_field(const std::string& key, const FieldSpelling& spelling, const Json& expected,
                      const Json& actual) {
  if (spelling.holds == Holding::schema) return compare_schemas(expected, actual);
  if (spelling.holds == Holding::data) return compare_input(expected, actual);
  if (expected.is_object() && actual.is_object()) return compare_fields(expected, actual);
  if (spelling.holds == Holding::set && same_set(expected, actual)) return {};
  Changes changes;
  if (expected.is_array() && actual.is_array() && expected.size() == actual.size()) {
    for (size_t i = 0; i < expected.size(); ++i)
      add_below(changes, std::to_string(i), compare_field(key, spelling, expected[i], actual[i]));
  } else if (!same_json(expected, actual)) {
    changes.push_back({Weight::harmful, key + " changed", {"", expected, actual}});
  }
  return changes;
}

Change added_argument(const std::string& key, const Json& value, const Json& schema) {
  const Json& fallback = get(get(get(schema, "properties"), key), "default");
  if (value.is_null()) return {Weight::harmless, "null argument added", {"", {}, {{key, value}}}};
  if (same_json(value, fallback)) return {Weight::harmless, "default filled in", {key, {}, value}};
  return {Weight::harmful, "argument added", {key, {}, value}};
}

Change lost_argument(const std::string& key, const Json& value) {
  if (value.is_null()) return {Weight::harmful, "null argument lost", {"", {{key, value}}, {}}};
  return {Weight::harmful, "argument lost", {key, value, {}}};
}

} // namespace

Changes compare_fields(const Json& expected, const Json& actual) {
  Changes changes;
  for_each_key(expected, actual, [&](const std::string& key, const Json* wanted, const Json* sent) {
    const FieldSpelling& spelling = field_spelling(key, text_of(expected, "type"));
    const Weight weight = wanted == nullptr ? spelling.if_added : spelling.if_lost;
    if (wanted == nullptr || sent == nullptr) {
      if (weight != Weight::spelling && !says_nothing(wanted == nullptr ? *sent : *wanted))
        changes.push_back(field_change(weight, key, wanted, sent));
    } else if (weight != Weight::spelling) {
      Changes inside = compare_field(key, spelling, *wanted, *sent);
      for (Change& change : inside) change.weight = std::min(change.weight, weight);
      add_below(changes, key, std::move(inside));
    }
  });
  return changes;
}

Changes compare_input(const Json& expected, const Json& actual, const Json& schema) {
  Changes changes;
  if (expected.is_object() && actual.is_object()) {
    for_each_key(expected, actual,
                 [&](const std::string& key, const Json* wanted, const Json* got) {
                   if (wanted == nullptr)
                     return changes.push_back(added_argument(key, *got, schema));
                   if (got == nullptr) return changes.push_back(lost_argument(key, *wanted));
                   add_below(changes, key,
                             compare_input(*wanted, *got, get(get(schema, "properties"), key)));
                 });
  } else if (expected.is_array() && actual.is_array() && expected.size() == actual.size()) {
    for (size_t i = 0; i < expected.size(); ++i)
      add_below(changes, std::to_string(i),
                compare_input(expected[i], actual[i], get(schema, "items")));
  } else if (!same_json(expected, actual)) {
    const bool is_text = expected.is_string() && actual.is_string();
    changes.push_back(
        {Weight::harmful,
         is_text ? name_text_change(text_of(expected), text_of(actual)) : "argument changed",
         {"", expected, actual}});
  }
  return changes;
}

} // namespace rehearse
