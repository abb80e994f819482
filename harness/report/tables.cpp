#include "harness/report/tables.hpp"

#include "harness/report/report.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

namespace rehearse {

std::vector<std::pair<Verdict, std::string>> Cell::counts() const {
  std::vector<std::pair<Verdict, std::string>> parts;
  for (const auto& [verdict, list] : entries) {
    if (verdict != Verdict::skip)
      parts.emplace_back(verdict, fmt::format("{} {}", list.size(), to_string(verdict)));
  }
  return parts;
}

std::string Cell::text() const {
  std::string joined;
  for (const auto& [verdict, words] : counts()) append(joined, {joined.empty() ? "" : ", ", words});
  return entries.empty() ? "not run" : joined.empty() ? "–" : joined;
}

std::map<std::string, std::vector<const Json*>> entries_by_id(const Json::array_t& reports) {
  std::map<std::string, std::vector<const Json*>> entries;
  for (size_t i = 0; i < reports.size(); ++i) {
    for (const Json& entry : items_of(reports[i], "scenarios")) {
      entries.try_emplace(text_or(entry, "id"), reports.size()).first->second[i] = &entry;
    }
  }
  return entries;
}

Overview make_overview(const Json::array_t& reports) {
  Overview overview{{"Scenarios"}, {}};
  for (const Json& report : reports) overview.head.push_back(client_label(report));
  struct Folder {
    int size = 0;
    std::vector<Cell> cells;
  };
  std::map<std::string, Folder> folders;
  Folder all{.cells = std::vector<Cell>(reports.size())};
  for (const auto& [id, entries] : entries_by_id(reports)) {
    for (Folder* folder :
         {&folders[contains(id, "/") ? id.substr(0, id.find('/')) : "top level"], &all}) {
      ++folder->size;
      folder->cells.resize(reports.size());
      for (size_t i = 0; i < entries.size(); ++i) {
        if (entries[i] != nullptr)
          folder->cells[i].entries[std::min(verdict_in(*entries[i]), Verdict::fail)].push_back(
              entries[i]);
      }
    }
  }
  for (auto& [name, folder] : folders)
    overview.rows.push_back({fmt::format("{} ({})", name, folder.size), std::move(folder.cells)});
  overview.rows.push_back({fmt::format("all ({})", all.size), std::move(all.cells)});
  return overview;
}

} // namespace rehearse
