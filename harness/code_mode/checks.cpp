#include "harness/code_mode/checks.hpp"

#include "harness/code_mode/rules.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

#include <set>

namespace rehearse::code_mode {
namespace {

using Events = std::vector<Event>;

/// Timers are rounded to milliseconds, and may fire that much early.
constexpr double k_early_seconds = 0.005;
constexpr size_t k_shown_events = 4;
constexpr size_t k_shown_bytes = 200;

Events::const_iterator first_match(const Events& events, const Pattern& pattern) {
  return std::ranges::find_if(events, [&](const Event& event) { return pattern.matches(event); });
}

std::string describe_kind(const Events& events, std::string_view kind) {
  std::vector<std::string> seen;
  for (const Event& event : events) {
    if (event.kind == kind) seen.push_back(clip(dump(event.fields), k_shown_bytes));
  }
  if (seen.empty()) return fmt::format("there was no `{}` at all", kind);
  if (seen.size() > k_shown_events) {
    seen.resize(k_shown_events);
    seen.emplace_back("...");
  }
  return fmt::format("`{}` was seen with {}", kind, fmt::join(seen, ", "));
}

/// How the events miss one expectation, or nothing.
std::string find_miss(const Json& expectation, double time_scale, const Events& events) {
  const Pattern pattern(expectation);
  const auto count =
      std::ranges::count_if(events, [&](const Event& event) { return pattern.matches(event); });
  const Json& times = get(expectation, "times");
  if (times.is_null() && count == 0) return "never happened";
  if (times == 0) return count == 0 ? "" : "happened, and must not";
  if (!times.is_null() && times != count) {
    return fmt::format("happened {} times, not {}", count, dump(times));
  }
  if (!has_field(expectation, "after")) return {};

  const Pattern cause(get(expectation, "after"));
  const auto earlier = first_match(events, cause);
  const auto later = first_match(events, pattern);
  if (earlier > later) return "did not wait for " + cause.describe();
  const double elapsed = std::chrono::duration<double>(later->time - earlier->time).count();
  const double least = number_or(expectation, "not_before", 0);
  if (least == 0 || elapsed + k_early_seconds >= least * time_scale) return {};
  return fmt::format("came {:.3g} scaled seconds after {}, sooner than {}", elapsed / time_scale,
                     cause.describe(), least);
}

void check_offer(const Event& start, const Events& events, Findings& findings) {
  const bool is_on = get(start.fields, "code_mode") == true;
  for (const Event& event : events) {
    if (event.kind != "request" || get(event.fields, "repl") == is_on) continue;
    findings.emplace_back(k_tool_offered, "tools",
                          is_on ? "Code Mode is on, but no tool REPL with `code` is declared"
                                : "Code Mode is off, but the tool REPL is declared");
    findings.back().turn = event.turn;
    return;
  }
}

void check_calls_run_once(const Events& events, Findings& findings) {
  std::set<std::string> seen;
  for (const Event& event : events) {
    if (event.kind != "call" || seen.insert(dump(event.fields)).second) continue;
    findings.emplace_back(k_calls, "",
                          "a call ran twice: " + clip(dump(event.fields), k_shown_bytes));
    findings.back().turn = event.turn;
    return;
  }
}

} // namespace

Findings check_host(const Json& script, double time_scale, const Events& events) {
  const auto start = std::ranges::find(events, "start", &Event::kind);
  if (start == events.end() || start->turn > 0) {
    return {{k_start_reported, "", "the host did not post to `start` before its first request"}};
  }
  Findings findings;
  check_offer(*start, events, findings);
  check_calls_run_once(events, findings);
  for (const Json& expectation : items_of(script, "expect")) {
    const std::string miss = find_miss(expectation, time_scale, events);
    if (miss.empty()) continue;
    const Pattern pattern(expectation);
    const Rule& rule = find_rule(text_or(expectation, "rule", text_of(script, "rule")));
    Finding& finding = findings.emplace_back(rule, "", pattern.describe() + " " + miss);
    finding.hint = describe_kind(events, pattern.kind());
    if (const auto event = first_match(events, pattern); event != events.end()) {
      finding.turn = event->turn;
    }
  }
  return findings;
}

} // namespace rehearse::code_mode
