#pragma once

#include "mock_server/util/files.hpp"
#include "mock_server/util/json.hpp"

#include <map>

namespace rehearse {

/// Known failures; docs/ci.md describes the file.
class Baseline {
public:
  Baseline() = default;

  /// Throws InputError.
  explicit Baseline(const fs::path& path);

  /// Gives an entry `known` if it fails by listed rules only. Returns what is wrong with the
  /// baseline if it is listed and does not fail, and otherwise nothing.
  std::string judge(Json& entry) const;

  /// A problem for each listed scenario that does not exist.
  std::vector<std::string> stale_entries(const std::vector<std::string>& all_ids) const;

  /// Lists the entry if it fails, and otherwise takes it off. A reason stays.
  void update(const Json& entry);

  /// Leaves out scenarios that do not exist.
  void save(const fs::path& path, const std::vector<std::string>& all_ids) const;

private:
  struct Known {
    std::vector<std::string> rules;
    std::string reason;
  };
  std::map<std::string, Known> m_known;
};

} // namespace rehearse
