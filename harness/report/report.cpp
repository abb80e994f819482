#include "harness/report/report.hpp"

#include "mock_server/util/difference.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace rehearse {
namespace {

Json transcript_json(const Scenario& scenario, const Transcript& transcript) {
  Json events = Json::array();
  auto call = transcript.calls.begin();
  const auto add_calls = [&](size_t turns_served) {
    for (; call != transcript.calls.end() && call->turns_served <= turns_served; ++call) {
      events.push_back({{"event", "handler"},
                        {"turn", call->turns_served},
                        {"name", call->label()},
                        {"input", call->input}});
    }
  };
  for (const SeenRequest& request : transcript.requests) {
    if (events.size() > 200) break;
    add_calls(request.turn);
    events.push_back({{"event", "request"}, {"turn", request.turn + 1}, {"body", request.body}});
    if (!request.served) continue;
    const ScenarioTurn& turn = scenario.turns[request.turn];
    events.push_back({{"event", "reply"},
                      {"turn", request.turn + 1},
                      {"status", turn.streamed->status},
                      {"message", turn.read.message},
                      {"error", turn.read.error}});
  }
  add_calls(SIZE_MAX);
  if (!transcript.outcome.is_null())
    events.push_back({{"event", "outcome"}, {"outcome", transcript.outcome}});
  return events;
}

} // namespace

Json scenario_entry(const Scenario& scenario, const ScenarioResult& result,
                    const std::string& rerun) {
  Json entry{{"id", scenario.id},
             {"verdict", result.verdict},
             {"title", scenario.title},
             {"level", to_string(scenario.level)},
             {"source", text_of(scenario.file->root(), "source")},
             {"findings", Json::array()},
             {"deliveries", result.deliveries},
             {"not_exercised", result.not_exercised},
             {"seconds", std::round(result.seconds * 1000) / 1000}};
  for (const Finding& finding : result.findings) entry["findings"].push_back(finding.to_json());
  if (result.verdict == "skip") entry["reason"] = result.reason;
  if (!result.output.empty()) entry["output"] = result.output;
  if (result.delivery.empty()) return entry;
  entry["delivery"] = result.delivery;
  entry["rerun"] = rerun;
  entry["about"] = trim(text_of(scenario.file->root(), "about"));
  entry["transcript"] = transcript_json(scenario, result.transcript);
  return entry;
}

bool is_failing(const Json& entry) {
  return get(entry, "verdict") == "fail" || get(entry, "verdict") == "error";
}

bool is_new_failure(const Json& entry) {
  return is_failing(entry) && !has_field(entry, "known");
}

std::vector<std::string> failing_rules(const Json& entry) {
  std::set<std::string> rules;
  for (const Json& finding : items_of(entry, "findings")) {
    if (get(finding, "severity") != "warn") rules.insert(text_or(finding, "rule"));
  }
  return {rules.begin(), rules.end()};
}

bool nothing_ran(const Json& report) {
  return std::ranges::all_of(items_of(report, "scenarios"),
                             [](const Json& entry) { return get(entry, "verdict") == "skip"; });
}

void conclude(Json& report) {
  const auto& entries = items_of(report, "scenarios");
  Json summary;
  for (const char* verdict : k_verdicts) {
    summary[verdict] = std::ranges::count(
        entries, verdict, [](const Json& entry) { return text_of(entry, "verdict"); });
  }
  summary["known"] =
      std::ranges::count_if(entries, [](const Json& entry) { return has_field(entry, "known"); });

  const bool has_new_failure = std::ranges::any_of(entries, is_new_failure);
  report["ok"] = !nothing_ran(report) && !has_new_failure && items_of(report, "problems").empty();
  report["summary"] = std::move(summary);
}

std::string client_label(const Json& report) {
  const Json& client = get(report, "client");
  return std::string(trim(text_or(client, "name", "adapter") + " " + text_or(client, "version")));
}

std::string summary_line(const Json& report) {
  const Json& summary = get(report, "summary");
  std::vector<std::string> parts;
  for (const char* verdict : k_verdicts) {
    const double count = number_or(summary, verdict, 0);
    if (count > 0 || parts.empty()) parts.push_back(fmt::format("{} {}", count, verdict));
  }
  const double known = number_or(summary, "known", 0);

  return fmt::format("{}{}{}", fmt::join(parts, ", "),
                     known > 0 ? fmt::format(" ({} in the baseline)", known) : "",
                     nothing_ran(report) ? "; nothing ran, which is a failure" : "");
}

std::vector<std::string> describe_finding(const Json& finding) {
  std::string head = fmt::format("{}{}", text_of(finding, "rule"),
                                 get(finding, "severity") == "warn" ? " (warning)" : "");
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
  for (const Json& finding : items_of(entry, "findings"))
    std::ranges::move(describe_finding(finding), std::back_inserter(lines));
  const auto output = split(text_of(entry, "output"), '\n');
  for (size_t i = output.size() - std::min<size_t>(output.size(), 8); i < output.size(); ++i) {
    lines.push_back("output: " + printable(clip(output[i], 200)));
  }
  if (has_field(entry, "rerun")) lines.push_back("rerun: " + printable(text_of(entry, "rerun")));
  return lines;
}

} // namespace rehearse
