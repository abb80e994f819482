#pragma once

#include "harness/checks/verdict.hpp"

#include <map>

namespace rehearse {

/// One client's scenarios in one folder.
struct Cell {
  /// By verdict, with errors among the failures.
  std::map<Verdict, std::vector<const Json*>> entries;

  /// Such as `3 fail`, for each of pass, warn and fail that some have.
  std::vector<std::pair<Verdict, std::string>> counts() const;

  /// Those, or what stands in their place if none ran.
  std::string text() const;
};

/// Clients side by side: a row for each folder of scenarios, and a last for all.
struct Overview {
  struct Row {
    std::string name;
    std::vector<Cell> cells;
  };
  std::vector<std::string> head;
  std::vector<Row> rows;
};

constexpr std::string_view k_overview_legend =
    "A cell leaves skipped scenarios out. A dash means that all were skipped, and \"not run\" that "
    "none was part of the run.";

/// It points into the reports.
Overview make_overview(const Json::array_t& reports);

/// By id, each client's entry, or null if it has none.
std::map<std::string, std::vector<const Json*>> entries_by_id(const Json::array_t& reports);

} // namespace rehearse
