#pragma once

#include "mock_server/util/json.hpp"

namespace rehearse {

/// Prints a run on standard output: its progress, and then its causes, each with its simplest
/// scenario. Progress is a count on a terminal, and elsewhere a line for each scenario that ran.
class TerminalReport {
public:
  explicit TerminalReport(size_t total);

  /// `has_run` is false for a scenario that the run left out.
  void add(const Json& entry, bool has_run);
  void finish(const Json& report) const;

private:
  void print_causes(const Json& report) const;
  void print_details(const Json& entry) const;
  std::string paint(std::string_view verdict, std::string_view text) const;

  size_t m_total;
  size_t m_done = 0;
  size_t m_failed = 0;
  bool m_is_live;
  bool m_has_colour;
};

/// Workflow commands that make GitHub Actions show each cause that is not in the baseline, and each
/// problem.
std::string github_annotations(const Json& report);

} // namespace rehearse
