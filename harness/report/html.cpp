#include "harness/report/html.hpp"

#include "harness/report/report.hpp"
#include "harness/report/tables.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace rehearse {
namespace {

using Node = pugi::xml_node;

/// pugixml escapes all text and attributes, so a client's words cannot become markup.
Node add_element(Node parent, const char* tag, std::string_view text = {},
                 std::string_view css_class = {}) {
  Node node = parent.append_child(tag);
  if (!css_class.empty()) node.append_attribute("class") = std::string(css_class).c_str();
  std::string shown;
  for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    shown += (start > 0 ? "\n" : "") + printable(text.substr(start, end - start));
  }
  node.text() = shown.c_str();
  return node;
}

std::string_view shown_verdict(const Json& entry) {
  return has_field(entry, "known") ? "known" : text_of(entry, "verdict");
}

std::string anchor_of(size_t client, const Json& entry) {
  return fmt::format("{}-{}", client + 1, printable(text_of(entry, "id")));
}

/// Marks the stretch of each side that lies between what they have in common.
void add_difference(Node parent, const Json& finding) {
  const auto spell = [](const Json& value) {
    return value.is_null() ? "nothing" : clip(dump(value, 2), 20'000);
  };
  const std::array sides{spell(get(finding, "expected")), spell(get(finding, "actual"))};
  const size_t head =
      prefix(sides[0],
             static_cast<size_t>(std::ranges::mismatch(sides[0], sides[1]).in1 - sides[0].begin()))
          .size();
  size_t tail = static_cast<size_t>(
      std::mismatch(sides[0].rbegin(), sides[0].rend() - static_cast<long>(head), sides[1].rbegin(),
                    sides[1].rend() - static_cast<long>(head))
          .first -
      sides[0].rbegin());
  while (tail > 0 && is_continuation_byte(sides[0][sides[0].size() - tail])) --tail;
  const Node pair = add_element(parent, "div", "", "difference");
  for (size_t i = 0; i < sides.size(); ++i) {
    const std::string_view side = sides.at(i);
    const Node column = add_element(pair, "div");
    add_element(column, "b", i == 0 ? "Expected" : "Actual");
    const Node block = add_element(column, "pre");
    add_element(block, "span", side.substr(0, head));
    add_element(block, i == 0 ? "del" : "ins", side.substr(head, side.size() - head - tail));
    add_element(block, "span", side.substr(side.size() - tail));
  }
}

void add_transcript(Node parent, const Json& events) {
  const Node details = add_element(parent, "details");
  add_element(details, "summary", "Transcript");
  for (Json event : items_of(events)) {
    if (!event.is_object()) continue;
    const std::string turn =
        has_field(event, "turn") ? fmt::format("Turn {}: ", number_or(event, "turn", 0)) : "";
    add_element(details, "h4", turn + text_or(event, "event"));
    for (const char* key : {"event", "turn"}) event.erase(key);
    add_element(details, "pre", clip(dump(event.size() == 1 ? event.front() : event, 2), 50'000));
  }
}

void add_entry(Node body, const Json& report, size_t client, const Json& entry) {
  Node section = add_element(body, "section");
  section.append_attribute("id") = anchor_of(client, entry).c_str();
  const Node heading = add_element(section, "h3");
  add_element(heading, "span", shown_verdict(entry), shown_verdict(entry));
  add_element(heading, "span",
              fmt::format(" {}: {}", text_of(entry, "id"), text_of(entry, "title")));
  const Node facts = add_element(
      section, "p",
      fmt::format("Client: {} · Level: {} · Delivery: {} · Source: ", client_label(report),
                  text_of(entry, "level"), text_of(entry, "delivery")),
      "quiet");
  const std::string source = printable(text_of(entry, "source"));
  Node link = add_element(facts, "a", source);
  if (source.starts_with("https://")) link.append_attribute("href") = source.c_str();
  add_element(section, "p", text_of(entry, "about"));
  if (has_field(entry, "known")) add_element(section, "p", "Known: " + text_or(entry, "known"));
  for (const Json& finding : items_of(entry, "findings")) {
    add_element(section, "h4", describe_finding(finding)[0]);
    add_element(section, "p",
                fmt::format("{} {}", text_of(finding, "message"), text_of(finding, "hint")));
    if (finding.contains("expected")) add_difference(section, finding);
  }
  if (has_field(entry, "rerun")) {
    add_element(section, "h4", "To run it again");
    add_element(section, "pre", text_of(entry, "rerun"));
  }
  if (has_field(entry, "transcript")) add_transcript(section, entry["transcript"]);
  if (has_field(entry, "output")) {
    const Node details = add_element(section, "details");
    add_element(details, "summary", "The adapter's output");
    add_element(details, "pre", text_of(entry, "output"));
  }
}

Node add_table(Node parent, const std::vector<std::string>& head) {
  const Node table = add_element(parent, "table");
  const Node row = add_element(table, "tr");
  for (const auto& cell : head) add_element(row, "th", cell);
  return table;
}

void add_verdicts(Node body, const Json::array_t& reports, const std::vector<std::string>& head) {
  const Node details = add_element(body, "details");
  add_element(details, "summary", "Every scenario");
  const Node table = add_table(details, head);
  for (const auto& [id, entries] : entries_by_id(reports)) {
    const Node row = add_element(table, "tr");
    add_element(row, "td", id);
    for (size_t i = 0; i < entries.size(); ++i) {
      Node cell = add_element(row, "td");
      if (entries[i] == nullptr) continue;
      const Json& entry = *entries[i];
      Node link = add_element(cell, "a", shown_verdict(entry), shown_verdict(entry));
      if (!get(entry, "findings").empty())
        link.append_attribute("href") = ("#" + anchor_of(i, entry)).c_str();
      if (has_field(entry, "reason"))
        link.append_attribute("title") = printable(text_of(entry, "reason")).c_str();
    }
  }
}

} // namespace

std::string html_report(const Json::array_t& reports) {
  pugi::xml_document document;
  const Node body = document.append_child("body");
  add_element(body, "h1", "rehearse report");
  for (const Json& report : reports) {
    add_element(body, "p", fmt::format("{}: {}", client_label(report), summary_line(report)),
                get(report, "ok") == true ? "pass" : "fail");
    for (const auto& problem : strings_of(get(report, "problems")))
      add_element(body, "p", problem, "fail");
  }
  const Overview overview = make_overview(reports);
  const Node table = add_table(body, overview.head);
  for (const auto& cells : overview.rows) {
    const Node row = add_element(table, "tr");
    for (const auto& cell : cells) add_element(row, "td", cell);
  }
  add_element(body, "p", k_overview_legend, "quiet");
  add_verdicts(body, reports, overview.head);
  for (const bool is_new : {true, false}) {
    for (size_t i = 0; i < reports.size(); ++i) {
      for (const Json& entry : items_of(reports[i], "scenarios")) {
        if (!get(entry, "findings").empty() && is_new_failure(entry) == is_new)
          add_entry(body, reports[i], i, entry);
      }
    }
  }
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
