#include "mock_server/rules/schema_walk.hpp"

#include "mock_server/util/text.hpp"

#include <re2/re2.h>

#include <map>

namespace rehearse {
namespace {

class CycleFinder {
public:
  explicit CycleFinder(Value root) : m_root(root) {}

  std::string_view found;

  void walk(Value schema, int depth = 0) {
    for (const auto [key, element] : schema.fields()) {
      if (!found.empty() || depth > k_max_json_depth) return;
      if (key == "$ref") follow(Value(element).text(), depth);
      if (key == "$defs" || key == "definitions") continue;
      for_each_subschema(key, element, [&](Value child) { walk(child, depth + 1); });
    }
  }

private:
  void follow(std::string_view reference, int depth) {
    const auto [entry, is_new] = m_is_open.emplace(reference, true);
    if (is_new) {
      walk(resolve_reference(m_root, reference), depth + 1);
      entry->second = false;
    } else if (entry->second) {
      found = reference;
    }
  }

  Value m_root;
  std::map<std::string_view, bool> m_is_open;
};

} // namespace

std::vector<std::string> reference_keys(std::string_view reference) {
  std::vector<std::string> keys;
  for (const auto token : split(reference.substr(1), '/')) {
    std::string& key = keys.emplace_back(token);
    if (!contains(key, "~")) continue;
    RE2::GlobalReplace(&key, "~1", "/");
    RE2::GlobalReplace(&key, "~0", "~");
  }
  return keys;
}

Value resolve_reference(Value root, std::string_view reference) {
  if (!reference.starts_with('#')) return {};
  for (const auto& key : reference_keys(reference)) root = root[key];
  return root;
}

std::string find_circular_reference(Value root) {
  CycleFinder finder(root);
  finder.walk(root);
  return std::string(finder.found.substr(finder.found.rfind('/') + 1));
}

} // namespace rehearse
