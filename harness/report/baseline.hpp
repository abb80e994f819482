#pragma once

#include "mock_server/util/files.hpp"
#include "mock_server/util/json.hpp"

#include <map>

namespace rehearse {

/// How much of the suite a report covers.
enum class Coverage { whole, part };

/// Known failures, by cause or by scenario; docs/ci.md describes the file.
class Baseline {
public:
  Baseline() = default;

  /// Throws InputError.
  explicit Baseline(const fs::path& path);

  /// Gives each failing finding that is listed its `known`, and the entry too if all are.
  void mark(Json& entry) const;

  /// What is wrong with the baseline if the entry is listed and does not fail, and otherwise
  /// nothing.
  std::string why_stale(const Json& entry) const;

  /// A problem for each listed scenario that does not exist.
  std::vector<std::string> missing_scenarios(const std::vector<std::string>& all_ids) const;

  /// By listed cause, how many scenarios it should fail, or null for any number.
  Json expected_reach() const;

  /// Lists what fails in a concluded report, and takes off what does not. Reasons stay. Causes are
  /// added and counted only from the whole suite.
  void update(const Json& report, Coverage coverage);

  /// Leaves out scenarios that do not exist.
  void save(const fs::path& path, const std::vector<std::string>& all_ids) const;

private:
  struct KnownScenario {
    std::vector<std::string> rules;
    std::string reason;
  };
  struct KnownCause {
    Json scenarios;
    std::string reason;
  };

  /// Null if the finding's cause is not listed.
  const KnownCause* find_cause(const Json& entry, const Json& finding) const;
  void update_causes(const Json& report);
  void update_scenario(const Json& entry);

  std::map<std::string, KnownScenario> m_scenarios;
  std::map<std::string, KnownCause> m_causes;
};

/// A problem for each cause of a concluded report that fails another number of scenarios than
/// `expected_reach` said. Only the whole suite shows that there are too few.
std::vector<std::string> miscounted_causes(const Json& report, const Json& expected_reach,
                                           Coverage coverage);

} // namespace rehearse
