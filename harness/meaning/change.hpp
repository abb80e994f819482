#pragma once

// The comparisons of this folder find every difference between two values in canonical form. Each
// leaves out what mock_server/api/spelling.hpp calls spelling, and weighs the rest.

#include "mock_server/api/spelling.hpp"
#include "mock_server/util/difference.hpp"

namespace rehearse {

struct Change {
  Weight weight;
  /// A few words that hold for any scenario, such as `tool_choice added`.
  std::string subject;
  Difference difference;
};

using Changes = std::vector<Change>;

/// Adds `found` to `changes`, with their paths from further up.
template <typename Item>
void add_below(std::vector<Item>& changes, std::string_view path, std::vector<Item> found) {
  for (Item& change : found) {
    change.difference.path = join_path(path, change.difference.path);
    changes.push_back(std::move(change));
  }
}

/// One field that is on one side only, or differs as a whole. An absent side is null.
inline Change field_change(Weight weight, const std::string& key, const Json* expected,
                           const Json* actual) {
  const char* verb = expected == nullptr ? " added" : actual == nullptr ? " lost" : " changed";
  return {.weight = weight,
          .subject = key + verb,
          .difference = {key, expected == nullptr ? Json() : *expected,
                         actual == nullptr ? Json() : *actual}};
}

/// Null, or an object with nothing else in it, such as `output_config` once its defaults are gone.
inline bool says_nothing(const Json& value) {
  return value.is_null() ||
         (value.is_object() && std::all_of(value.begin(), value.end(), says_nothing));
}

/// For objects of the API's: settings, a tool or a block.
Changes compare_fields(const Json& expected, const Json& actual);

/// For a call's input. With the tool's `schema`, a default that was filled in is told from the
/// rest.
Changes compare_input(const Json& expected, const Json& actual, const Json& schema = {});

Changes compare_schemas(const Json& expected, const Json& actual);

} // namespace rehearse
