#pragma once

#include "mock_server/util/shape.hpp"

#include <re2/re2.h>

#include <bitset>
#include <deque>
#include <limits>
#include <map>

namespace rehearse {

/// A description, compiled. Only the shape_*.cpp files use this.
struct Shape {
  enum class Kind { any, string, integer, number, boolean, list, map, object, tagged, either };
  struct Field {
    std::string name;
    const Shape* shape;
    bool required = false;
    bool nullable = false;
  };

  Kind kind = Kind::any;
  /// Bounds of a number, or of a string's length.
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  /// It has bounds, a pattern or words.
  bool is_restricted = false;
  std::unique_ptr<RE2> pattern;
  /// For a pattern that is one repeated class: its characters, which pass up to this length.
  std::bitset<256> alphabet;
  size_t longest_word = 0;
  std::vector<std::string> words;
  /// The element of a list or map, or the alternatives.
  std::vector<const Shape*> children;
  /// The fields of an object, or the variants of a union.
  std::vector<Field> fields;
  int required_count = 0;
  bool open = false;
  std::string tag;
  std::string default_tag;
};

struct Shapes::Table {
  std::deque<Shape> storage;
  std::map<std::string, const Shape*, std::less<>> named;
};

} // namespace rehearse
