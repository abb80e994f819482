#include "harness/report/report.hpp"

#include "harness/report/summary.hpp"
#include "harness/report/transcript.hpp"
#include "mock_server/util/difference.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace rehearse {
namespace {

constexpr size_t k_most_shown_findings = 50;

/// Past the limit, only the first of each kind, which is all that a baseline or a cause needs.
Json shown_findings(const Findings& findings, const Transcript& transcript) {
  std::set<std::tuple<const Rule*, Severity, std::string_view>> kinds;
  Json shown = Json::array();
  for (const Finding& finding : findings) {
    const bool is_new = kinds.emplace(finding.rule, finding.severity, finding.cause).second;
    if (!is_new && shown.size() >= k_most_shown_findings) continue;
    shown.push_back(finding.to_json());
    if (const auto index = transcript.index_of(finding.place)) shown.back()["event"] = *index;
  }
  return shown;
}

/// How much there is to read in it, so that the simplest of several can be told.
size_t size_of(const Scenario& scenario) {
  size_t bytes = scenario.file->text().size() - text_of(scenario.file->root(), "about").size();
  // A reply may come from a recording.
  for (const ScenarioTurn& turn : scenario.turns) bytes += dump(turn.read->content()).size();
  return bytes;
}

} // namespace

Json scenario_entry(const Scenario& scenario, const ScenarioResult& result,
                    const std::string& rerun) {
  Transcript transcript(result.log);
  Json entry{{"id", scenario.id},
             {"verdict", to_string(result.verdict)},
             {"title", scenario.title},
             {"level", to_string(scenario.level)},
             {"source", text_of(scenario.file->root(), "source")},
             {"findings", shown_findings(result.findings, transcript)},
             {"deliveries", result.deliveries},
             {"not_exercised", result.not_exercised},
             {"seconds", std::round(result.seconds * 1000) / 1000}};
  if (const size_t more = result.findings.size() - entry["findings"].size())
    entry["more_findings"] = more;
  if (!result.findings.empty()) entry["size"] = size_of(scenario);
  if (result.verdict == Verdict::skip) entry["reason"] = result.reason;
  if (!result.output.empty()) entry["output"] = result.output;
  if (result.delivery.empty()) return entry;
  entry["delivery"] = result.delivery;
  entry["rerun"] = rerun;
  entry["about"] = trim(text_of(scenario.file->root(), "about"));
  entry["transcript"] = std::move(transcript.events);
  return entry;
}

Verdict verdict_in(const Json& entry) {
  return static_cast<Verdict>(std::ranges::find(k_verdict_names, text_of(entry, "verdict")) -
                              k_verdict_names.begin());
}

std::string_view shown_verdict(const Json& entry) {
  return has_field(entry, "known") ? "known" : text_of(entry, "verdict");
}

bool is_failing(const Json& entry) {
  return verdict_in(entry) >= Verdict::fail;
}

bool is_warning(const Json& finding) {
  return text_of(finding, "severity") == "warn";
}

bool is_new_failure(const Json& entry) {
  return is_failing(entry) && !has_field(entry, "known");
}

bool nothing_ran(const Json& report) {
  return std::ranges::all_of(items_of(report, "scenarios"),
                             [](const Json& entry) { return verdict_in(entry) == Verdict::skip; });
}

void conclude(Json& report) {
  const auto& entries = items_of(report, "scenarios");
  Json summary;
  for (const Verdict verdict : k_counted_verdicts)
    summary[std::string(to_string(verdict))] = std::ranges::count(entries, verdict, verdict_in);
  summary["known"] =
      std::ranges::count_if(entries, [](const Json& entry) { return has_field(entry, "known"); });

  const bool has_new_failure = std::ranges::any_of(entries, is_new_failure);
  const bool is_ok =
      !nothing_ran(report) && !has_new_failure && items_of(report, "problems").empty();
  Json causes = summarize_causes(report);
  Json scenarios = std::move(report["scenarios"]);
  report.erase("scenarios");
  report["ok"] = is_ok;
  report["causes"] = std::move(causes);
  report["summary"] = std::move(summary);
  report["scenarios"] = std::move(scenarios);
}

std::string client_label(const Json& report) {
  const Json& client = get(report, "client");
  return std::string(trim(text_or(client, "name", "adapter") + " " + text_or(client, "version")));
}

std::string summary_line(const Json& report) {
  const Json& summary = get(report, "summary");
  std::vector<std::string> parts;
  for (const Verdict verdict : k_counted_verdicts) {
    const double count = number_or(summary, to_string(verdict), 0);
    if (count > 0 || parts.empty())
      parts.push_back(fmt::format("{} {}", count, to_string(verdict)));
  }
  const double known = number_or(summary, "known", 0);

  return fmt::format("{}{}{}", fmt::join(parts, ", "),
                     known > 0 ? fmt::format(" ({} in the baseline)", known) : "",
                     nothing_ran(report) ? "; nothing ran, which is a failure" : "");
}

std::vector<std::string> describe_finding(const Json& finding) {
  std::string head =
      fmt::format("{}{}", text_of(finding, "rule"), is_warning(finding) ? " (warning)" : "");
  if (has_field(finding, "turn")) head += fmt::format(", turn {}", number_or(finding, "turn", 0));
  if (has_field(finding, "path")) head += fmt::format(", at {}", text_of(finding, "path"));
  std::vector<std::string> lines{head, "  " + clip(text_of(finding, "message"), 1000)};
  if (has_field(finding, "hint")) lines.push_back("  " + text_or(finding, "hint"));
  if (finding.contains("expected")) {
    const auto [expected, actual] = show_sides(get(finding, "expected"), get(finding, "actual"));
    lines.push_back("  expected: " + expected);
    lines.push_back("  actual:   " + actual);
  }
  for (auto& line : lines) line = printable(line);
  return lines;
}

std::vector<std::string> describe_entry(const Json& entry) {
  std::vector<std::string> lines;
  // A few show a cause, and the JSON and the page have the rest.
  constexpr int most_of_a_cause = 3;
  std::map<std::string, int> counts;
  double more = number_or(entry, "more_findings", 0);
  for (const Json& finding : items_of(entry, "findings")) {
    if (++counts[cause_of(finding)] > most_of_a_cause) {
      ++more;
      continue;
    }
    std::ranges::move(describe_finding(finding), std::back_inserter(lines));
  }
  if (more > 0) lines.push_back(fmt::format("and {} more of the same causes", more));
  const auto output = split(text_of(entry, "output"), '\n');
  for (size_t i = output.size() - std::min<size_t>(output.size(), 8); i < output.size(); ++i) {
    lines.push_back("output: " + printable(clip(output[i], 200)));
  }
  if (has_field(entry, "rerun")) lines.push_back("rerun: " + printable(text_of(entry, "rerun")));
  return lines;
}

} // namespace rehearse
