#include "harness/report/terminal.hpp"

#include "harness/report/report.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/color.h>
#include <re2/re2.h>
#include <unistd.h>

#include <set>

namespace rehearse {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string workflow_escape(std::string text, bool is_property) {
  RE2::GlobalReplace(&text, "%", "%25");
  RE2::GlobalReplace(&text, "\n", "%0A");
  if (is_property) {
    RE2::GlobalReplace(&text, ":", "%3A");
    RE2::GlobalReplace(&text, ",", "%2C");
  }
  return text;
}

} // namespace

TerminalReport::TerminalReport(size_t total)
    : m_total(total), m_is_live(isatty(STDOUT_FILENO) != 0 && variable("TERM") != "dumb"),
      m_has_colour(m_is_live && variable("NO_COLOR").empty()) {
  if (m_is_live && total > 0) fmt::print("starting the adapter…");
  std::fflush(stdout);
}

std::string TerminalReport::paint(std::string_view verdict, std::string_view text) const {
  using Colour = fmt::terminal_color;
  const Colour colour = verdict == "pass"                         ? Colour::green
                        : verdict == "skip"                       ? Colour::cyan
                        : verdict == "warn" || verdict == "known" ? Colour::yellow
                                                                  : Colour::red;
  return m_has_colour ? fmt::format(fg(colour), "{}", text) : std::string(text);
}

void TerminalReport::add(const Json& entry) {
  const std::string_view verdict = has_field(entry, "known") ? "known" : text_of(entry, "verdict");
  std::string note = text_or(entry, "known", text_of(entry, "reason"));
  if (note.empty()) note = text_of(at_path(entry, "findings.0.rule"));
  if (m_is_live) fmt::print("\r{:30}\r", "");
  if (!m_is_live || verdict != "pass") {
    fmt::print("{} {}{}\n", paint(verdict, fmt::format("{:5}", verdict)),
               printable(text_of(entry, "id")), note.empty() ? "" : "  " + printable(note));
  }
  if (m_is_live && ++m_done < m_total) fmt::print("{} of {}", m_done, m_total);
  std::fflush(stdout);
}

void TerminalReport::finish(const Json& report) const {
  std::map<std::string, int> not_exercised;
  std::set<std::vector<std::string>> shown;
  for (const Json& entry : items_of(report, "scenarios")) {
    for (const auto& check : strings_of(get(entry, "not_exercised"))) ++not_exercised[check];
    const std::string_view verdict = text_of(entry, "verdict");
    if (!is_new_failure(entry) && verdict != "warn") continue;
    // An adapter that cannot start fails every scenario in the same words.
    const auto lines = describe_entry(entry);
    if (!shown.insert(lines).second) continue;
    fmt::print("\n{} {}: {}\n", paint(verdict, verdict), printable(text_of(entry, "id")),
               printable(text_of(entry, "title")));
    if (has_field(entry, "delivery"))
      fmt::print("  delivery: {}\n", printable(text_of(entry, "delivery")));
    for (const auto& line : lines) fmt::print("  {}\n", line);
  }
  fmt::print("\n");
  for (const auto& problem : strings_of(get(report, "problems")))
    fmt::print("{} {}\n", paint("fail", "problem:"), printable(problem));
  std::vector<std::string> gaps;
  gaps.reserve(not_exercised.size());
  for (const auto& [check, count] : not_exercised)
    gaps.push_back(fmt::format("{} in {}", printable(check), count));
  if (!gaps.empty()) fmt::print("not exercised: {}\n", fmt::join(gaps, ", "));
  if (!shown.empty())
    fmt::print("`rehearse show ID` prints a scenario, and `rehearse explain RULE` a rule.\n");
  fmt::print("{}: {}\n", printable(client_label(report)),
             paint(get(report, "ok") == true ? "pass" : "fail", summary_line(report)));
}

std::string github_annotations(const Json& report) {
  std::string commands;
  const auto annotate = [&](std::string_view level, std::string_view title,
                            const std::string& text) {
    commands += fmt::format("::{} title={}::{}\n", level, workflow_escape(printable(title), true),
                            workflow_escape(text, false));
  };
  for (const Json& entry : items_of(report, "scenarios")) {
    if (!is_new_failure(entry) && get(entry, "verdict") != "warn") continue;
    annotate(is_failing(entry) ? "error" : "warning", text_of(entry, "id"),
             fmt::to_string(fmt::join(describe_entry(entry), "\n")));
  }
  for (const auto& problem : strings_of(get(report, "problems")))
    annotate("error", "rehearse", printable(problem));
  return commands;
}

} // namespace rehearse
