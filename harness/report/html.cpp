#include "harness/report/html.hpp"

#include "harness/report/page.hpp"
#include "harness/report/report.hpp"
#include "harness/report/summary.hpp"
#include "harness/report/tables.hpp"

#include <fmt/format.h>

#include <sstream>

namespace rehearse {
namespace {

/// New failures, known ones, warnings, and the rest.
int reading_rank(const Json& entry) {
  if (is_failing(entry)) return is_new_failure(entry) ? 0 : 1;
  return verdict_in(entry) == Verdict::warn ? 2 : 3;
}

Node add_table(Node parent, const std::vector<std::string>& head) {
  const Node table = add_element(parent, "table");
  const Node row = add_element(table, "tr");
  for (const auto& cell : head) add_element(row, "th", cell);
  return table;
}

void add_causes(Node body, const Json& report, size_t client) {
  add_element(body, "h2", fmt::format("{}: {}", client_label(report), summary_line(report)),
              get(report, "ok") == true ? "pass" : "fail");
  for (const auto& problem : strings_of(get(report, "problems")))
    add_element(body, "p", problem, "fail");
  const Node list = add_element(body, "ol", "", "causes");
  for (const Json& cause : items_of(report, "causes")) {
    const Node item = add_element(list, "li");
    add_element(item, "b", text_of(cause, "cause"), shown_effect(cause));
    add_element(item, "span", fmt::format(" {}. Simplest: ", describe_reach(cause)));
    add_entry_link(item, client, simplest_entry(report, cause), text_of(cause, "simplest"));
    add_element(item, "div",
                has_field(cause, "known") ? "Known: " + text_or(cause, "known")
                                          : clip(text_of(cause, "message"), 300),
                "quiet");
  }
  const auto skips = describe_skips(report);
  if (skips.empty()) return;
  const Node details = add_element(body, "details");
  add_element(details, "summary", "Why scenarios were skipped");
  for (const auto& line : skips) add_element(details, "div", line, "quiet");
}

void add_cell(Node row, const Cell& cell, size_t client) {
  const auto counts = cell.counts();
  if (counts.empty()) {
    add_element(row, "td", cell.text(), "quiet");
    return;
  }
  const Node node = add_element(row, "td", "", concat({"has-", to_string(counts.back().first)}));
  for (const auto& [verdict, words] : counts) {
    if (verdict != counts[0].first) add_element(node, "span", ", ");
    const Json* first = std::ranges::min(cell.entries.at(verdict), {},
                                         [](const Json* entry) { return reading_rank(*entry); });
    add_entry_link(node, client, *first, words, to_string(verdict));
  }
}

void add_overview(Node body, const Overview& overview) {
  const Node table = add_table(body, overview.head);
  for (const auto& [name, cells] : overview.rows) {
    const Node row = add_element(table, "tr");
    add_element(row, "td", name);
    for (size_t client = 0; client < cells.size(); ++client) add_cell(row, cells[client], client);
  }
  add_element(body, "p", k_overview_legend, "quiet");
}

void add_verdicts(Node body, const Json::array_t& reports, const std::vector<std::string>& head) {
  const Node details = add_element(body, "details");
  add_element(details, "summary", "Every scenario");
  const Node table = add_table(details, head);
  const auto by_id = entries_by_id(reports);
  std::vector<std::pair<std::string, std::vector<const Json*>>> rows(by_id.begin(), by_id.end());
  std::ranges::stable_sort(rows, {}, [](const auto& row) {
    int rank = INT_MAX;
    for (const Json* entry : row.second)
      rank = entry == nullptr ? rank : std::min(rank, reading_rank(*entry));
    return rank;
  });
  for (const auto& [id, entries] : rows) {
    const Node row = add_element(table, "tr");
    add_element(row, "td", id);
    for (size_t client = 0; client < entries.size(); ++client) {
      if (entries[client] == nullptr) {
        add_element(row, "td", Cell().text(), "quiet");
        continue;
      }
      const Json& entry = *entries[client];
      const std::string_view verdict = shown_verdict(entry);
      Node link = add_entry_link(add_element(row, "td", "", concat({"has-", verdict})), client,
                                 entry, verdict, verdict);
      if (has_field(entry, "reason"))
        link.append_attribute("title") = printable(text_of(entry, "reason")).c_str();
    }
  }
}

void add_sections(Node body, const Json::array_t& reports) {
  std::vector<std::pair<size_t, const Json*>> sections;
  for (size_t client = 0; client < reports.size(); ++client) {
    for (const Json& entry : items_of(reports[client], "scenarios")) {
      if (!get(entry, "findings").empty()) sections.emplace_back(client, &entry);
    }
  }
  std::ranges::stable_sort(sections, {},
                           [](const auto& each) { return reading_rank(*each.second); });
  for (const auto& [client, entry] : sections)
    add_entry_section(body, reports[client], client, *entry);
}

} // namespace

std::string html_report(const Json::array_t& reports) {
  pugi::xml_document document;
  const Node body = document.append_child("body");
  add_element(body, "h1", "rehearse report");
  for (size_t client = 0; client < reports.size(); ++client)
    add_causes(body, reports[client], client);
  const Overview overview = make_overview(reports);
  add_overview(body, overview);
  add_verdicts(body, reports, overview.head);
  add_sections(body, reports);
  std::ostringstream page;
  page
      << R"(<!doctype html><html lang="en"><head><meta charset="utf-8">)"
      << R"(<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">)"
      << R"(<meta name="viewport" content="width=device-width, initial-scale=1"><title>rehearse report</title>)"
      << "<style>" << find_embedded("harness/report/report.css")->content << "</style></head>";
  body.print(page, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  page << "</html>\n";
  return page.str();
}

} // namespace rehearse
