#pragma once

#include "mock_server/util/json.hpp"

#include <functional>

namespace rehearse {

struct Difference {
  std::string path;
  Json expected;
  Json actual;
};

struct Comparison {
  /// Objects may have fields that were not expected.
  bool allow_extra_fields = false;
  /// A null field is the same as none.
  bool null_is_absent = false;
  /// If set, it says whether two strings or keys that differ match all the same.
  std::function<bool(std::string_view expected, std::string_view actual)> texts_match = {};
};

/// Compares values, not spelling: the order of keys and the form of numbers do not count.
std::optional<Difference> first_difference(const Json& expected, const Json& actual,
                                           const Comparison& how = {});

inline bool same_json(const Json& a, const Json& b) {
  return !first_difference(a, b);
}

/// Calls `visit` with each key of either object, and its value on each side. An absent one is null.
void for_each_key(const Json& expected, const Json& actual,
                  const std::function<void(const std::string&, const Json*, const Json*)>& visit);

/// True if two lists hold the same values, in any order.
bool same_set(const Json& a, const Json& b);

/// Both values, short enough for a line each. Long strings are shown from near where they part.
std::pair<std::string, std::string> show_sides(const Json& expected, const Json& actual);

} // namespace rehearse
