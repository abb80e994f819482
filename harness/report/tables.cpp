#include "harness/report/tables.hpp"

#include "harness/report/report.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

struct Tally {
  int passed = 0;
  int ran = 0;

  void add(const Json& entry) {
    ran += get(entry, "verdict") == "skip" ? 0 : 1;
    passed += get(entry, "verdict") == "skip" || is_failing(entry) ? 0 : 1;
  }
};

std::vector<std::string> tally_row(const std::string& name, const std::vector<Tally>& tallies) {
  std::vector<std::string> row{name};
  for (const Tally& tally : tallies)
    row.push_back(tally.ran == 0 ? "–" : fmt::format("{}/{}", tally.passed, tally.ran));
  return row;
}

std::string markdown_text(std::string_view raw) {
  static const RE2 special(R"(([\\`*_\[\]|~!#$]))");
  std::string text = printable(raw);
  RE2::GlobalReplace(&text, special, R"(\\\1)");
  RE2::GlobalReplace(&text, "&", "&amp;");
  RE2::GlobalReplace(&text, "<", "&lt;");
  return text;
}

std::string markdown_row(std::vector<std::string> cells) {
  for (auto& cell : cells) cell = markdown_text(cell);
  return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

} // namespace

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
  std::map<std::string, std::pair<int, std::vector<Tally>>> folders;
  std::vector<Tally> total(reports.size());
  const auto all = entries_by_id(reports);
  for (const auto& [id, entries] : all) {
    auto& [count, tallies] = folders[contains(id, "/") ? id.substr(0, id.find('/')) : "top level"];
    ++count;
    tallies.resize(reports.size());
    for (size_t i = 0; i < entries.size(); ++i) {
      if (entries[i] == nullptr) continue;
      tallies[i].add(*entries[i]);
      total[i].add(*entries[i]);
    }
  }
  for (const auto& [name, folder] : folders)
    overview.rows.push_back(tally_row(fmt::format("{} ({})", name, folder.first), folder.second));
  overview.rows.push_back(tally_row(fmt::format("all ({})", all.size()), total));
  return overview;
}

std::string markdown_report(const Json::array_t& reports) {
  const Overview overview = make_overview(reports);
  std::string text = markdown_row(overview.head) + "|---|";
  for (size_t i = 0; i < reports.size(); ++i) text += "--:|";
  text += "\n";
  for (const auto& row : overview.rows) text += markdown_row(row);
  text += fmt::format("\n{}\n", k_overview_legend);
  for (const Json& report : reports) {
    if (get(report, "ok") == true) continue;
    text +=
        fmt::format("\n### {}: {}\n\n", markdown_text(client_label(report)), summary_line(report));
    for (const auto& problem : strings_of(get(report, "problems")))
      text += fmt::format("- {}\n", markdown_text(problem));
    for (const Json& entry : items_of(report, "scenarios")) {
      if (!is_new_failure(entry)) continue;
      text += fmt::format("- **{}** {}: {}\n", markdown_text(text_of(entry, "id")),
                          markdown_text(text_of(at_path(entry, "findings.0.rule"))),
                          markdown_text(clip(text_of(at_path(entry, "findings.0.message")), 300)));
    }
  }
  return text;
}

} // namespace rehearse
