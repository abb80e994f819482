#pragma once

#include "mock_server/util/json.hpp"

namespace rehearse {

/// Prints a run on standard output: a line for each scenario as it ends, and then the details. On a
/// terminal, passes only move a count along.
class TerminalReport {
public:
  explicit TerminalReport(size_t total);

  void add(const Json& entry);
  void finish(const Json& report) const;

private:
  std::string paint(std::string_view verdict, std::string_view text) const;

  size_t m_total;
  size_t m_done = 0;
  bool m_is_live;
  bool m_has_colour;
};

/// Workflow commands that make GitHub Actions show each new failure and problem.
std::string github_annotations(const Json& report);

} // namespace rehearse
