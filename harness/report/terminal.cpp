#include "harness/report/terminal.hpp"

#include "harness/report/report.hpp"
#include "harness/report/summary.hpp"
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

void TerminalReport::add(const Json& entry, bool has_run) {
  ++m_done;
  m_failed += is_new_failure(entry) ? 1 : 0;
  if (m_is_live) {
    const std::string progress = fmt::format(
        "{} of {}{}", m_done, m_total, m_failed == 0 ? "" : fmt::format(", {} failed", m_failed));
    fmt::print("\r{:40}\r{}", "", m_done < m_total ? progress : "");
  } else if (has_run && verdict_in(entry) != Verdict::skip) {
    const std::string note = text_or(entry, "known", text_of(at_path(entry, "findings.0.rule")));
    fmt::print("{:5} {}{}\n", shown_verdict(entry), printable(text_of(entry, "id")),
               note.empty() ? "" : "  " + printable(note));
  }
  std::fflush(stdout);
}

void TerminalReport::print_causes(const Json& report) const {
  const auto& causes = items_of(report, "causes");
  if (causes.empty()) return;
  fmt::print("{}{} cause{}\n", m_is_live ? "" : "\n", causes.size(), causes.size() == 1 ? "" : "s");
  std::vector<const Json*> detailed;
  for (const Json& cause : causes) {
    const std::string_view effect = shown_effect(cause);
    fmt::print("  {} {}\n        {}; simplest: {}\n", paint(effect, fmt::format("{:5}", effect)),
               printable(text_of(cause, "cause")), describe_reach(cause),
               printable(text_of(cause, "simplest")));
    const Json* entry = &simplest_entry(report, cause);
    if (!has_field(cause, "known") && !has(detailed, entry)) detailed.push_back(entry);
  }
  for (const Json* entry : detailed) print_details(*entry);
  if (!detailed.empty())
    fmt::print("\n`rehearse show ID` prints a scenario, and `rehearse explain RULE` a rule.\n");
}

void TerminalReport::print_details(const Json& entry) const {
  const std::string_view verdict = shown_verdict(entry);
  fmt::print("\n{} {}: {}\n", paint(verdict, verdict), printable(text_of(entry, "id")),
             printable(text_of(entry, "title")));
  if (has_field(entry, "delivery"))
    fmt::print("  delivery: {}\n", printable(text_of(entry, "delivery")));
  for (const auto& line : describe_entry(entry)) fmt::print("  {}\n", line);
}

void TerminalReport::finish(const Json& report) const {
  print_causes(report);
  fmt::print("\n");
  for (const auto& line : describe_skips(report))
    fmt::print("{}  {}\n", paint("skip", "skip"), line);
  std::map<std::string, int> not_exercised;
  for (const Json& entry : items_of(report, "scenarios")) {
    for (const auto& check : strings_of(get(entry, "not_exercised"))) ++not_exercised[check];
  }
  for (const auto& problem : strings_of(get(report, "problems")))
    fmt::print("{} {}\n", paint("fail", "problem:"), printable(problem));
  std::vector<std::string> gaps;
  gaps.reserve(not_exercised.size());
  for (const auto& [check, count] : not_exercised)
    gaps.push_back(fmt::format("{} in {}", printable(check), count));
  if (!gaps.empty()) fmt::print("not exercised: {}\n", fmt::join(gaps, ", "));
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
  // GitHub shows only a few, so a cause gets one error and one warning at most.
  std::set<std::string> warned_of;
  for (const Json& cause : items_of(report, "causes")) {
    if (has_field(cause, "known")) continue;
    if (is_warning(cause)) warned_of.insert(text_or(cause, "cause"));
    annotate(is_warning(cause) ? "warning" : "error", text_of(cause, "simplest"),
             fmt::format("{} {}\n{}", printable(text_of(cause, "cause")), describe_reach(cause),
                         fmt::join(describe_entry(simplest_entry(report, cause)), "\n")));
  }
  for (const Json& entry : items_of(report, "scenarios")) {
    if (verdict_in(entry) == Verdict::warn &&
        warned_of.insert(cause_of(at_path(entry, "findings.0"))).second)
      annotate("warning", text_of(entry, "id"),
               fmt::to_string(fmt::join(describe_entry(entry), "\n")));
  }
  for (const auto& problem : strings_of(get(report, "problems")))
    annotate("error", "rehearse", printable(problem));
  return commands;
}

} // namespace rehearse
