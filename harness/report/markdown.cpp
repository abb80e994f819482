#include "harness/report/markdown.hpp"

#include "harness/report/report.hpp"
#include "harness/report/summary.hpp"
#include "harness/report/tables.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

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

std::string markdown_others(const Json& cause) {
  constexpr size_t most_named = 8;
  auto ids = strings_of(get(cause, "scenarios"));
  std::erase(ids, text_of(cause, "simplest"));
  if (ids.empty()) return {};
  const size_t unnamed = ids.size() - std::min(ids.size(), most_named);
  ids.resize(ids.size() - unnamed);
  if (unnamed > 0) ids.push_back(fmt::format("and {} more", unnamed));
  return fmt::format("  - Also {}\n", markdown_text(fmt::format("{}", fmt::join(ids, ", "))));
}

std::string markdown_causes(const Json& report) {
  std::string list;
  for (const auto& problem : strings_of(get(report, "problems")))
    list += fmt::format("- {}\n", markdown_text(problem));
  for (const Json& cause : items_of(report, "causes")) {
    list += fmt::format(
        "- **{}** {}{}\n  - **{}** {}: {}\n", markdown_text(text_of(cause, "cause")),
        describe_reach(cause),
        has_field(cause, "known") ? ". Known: " + markdown_text(text_of(cause, "known")) : "",
        markdown_text(text_of(cause, "simplest")), markdown_text(text_of(cause, "rule")),
        markdown_text(clip(text_of(cause, "message"), 300)));
    list += markdown_others(cause);
  }
  return fmt::format("### {}: {}\n\n{}{}", markdown_text(client_label(report)),
                     summary_line(report), list, list.empty() ? "" : "\n");
}

} // namespace

std::string markdown_report(const Json::array_t& reports) {
  std::string text;
  for (const Json& report : reports) text += markdown_causes(report);
  const Overview overview = make_overview(reports);
  text += markdown_row(overview.head) + "|---|";
  for (size_t i = 0; i < reports.size(); ++i) text += "--:|";
  text += "\n";
  for (const auto& row : overview.rows) {
    std::vector<std::string> cells{row.name};
    for (const Cell& cell : row.cells) cells.push_back(cell.text());
    text += markdown_row(std::move(cells));
  }
  return text + fmt::format("\n{}\n", k_overview_legend);
}

} // namespace rehearse
