#pragma once

#include "mock_server/util/json.hpp"

#include <map>

namespace rehearse {

/// Clients side by side: a row for each folder of scenarios, and a last for all.
struct Overview {
  std::vector<std::string> head;
  std::vector<std::vector<std::string>> rows;
};

constexpr std::string_view k_overview_legend =
    "Each cell is the scenarios passed, warnings included, out of those that ran. A dash means "
    "that the library cannot express any.";

Overview make_overview(const Json::array_t& reports);

/// By id, each client's entry, or null if it has none.
std::map<std::string, std::vector<const Json*>> entries_by_id(const Json::array_t& reports);

/// The overview, and then each client's new failures and problems.
std::string markdown_report(const Json::array_t& reports);

} // namespace rehearse
