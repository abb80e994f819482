#include "harness/report/summary.hpp"

#include "harness/report/report.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

#include <map>

namespace rehearse {
namespace {

/// Gravest first.
enum class Effect { error, fail, known, warn };

Effect effect_of(const Json& entry, const Json& finding) {
  if (is_warning(finding)) return Effect::warn;
  if (has_field(entry, "known") || has_field(finding, "known")) return Effect::known;
  return verdict_in(entry) == Verdict::error && &finding == items_of(entry, "findings").data()
             ? Effect::error
             : Effect::fail;
}

/// Gathers the findings of one cause, scenario by scenario.
class CauseTally {
public:
  void add(const Json& entry, const Json& finding) {
    const std::string_view id = text_of(entry, "id");
    if (m_scenarios.empty() || m_scenarios.back() != id) {
      m_scenarios.push_back(id);
      m_failed += is_warning(finding) ? 0 : 1;
    }
    // A scenario that has nothing else wrong with it first shows a cause best.
    const bool is_first = cause_of(at_path(entry, "findings.0")) == cause_of(finding);
    const Rank rank{effect_of(entry, finding), !is_first, number_or(entry, "size", 0)};
    if (m_entry != nullptr && rank >= m_rank) return;
    m_rank = rank;
    m_entry = &entry;
    m_finding = &finding;
  }

  Effect effect() const { return std::get<Effect>(m_rank); }
  size_t reach() const { return m_scenarios.size(); }

  Json to_json(const std::string& name) const {
    Json json{{"cause", name},
              {"severity", effect() == Effect::warn    ? "warn"
                           : effect() == Effect::error ? "error"
                                                       : "fail"},
              {"rule", get(*m_finding, "rule")},
              {"message", get(*m_finding, "message")},
              {"simplest", get(*m_entry, "id")},
              {"failed", m_failed},
              {"scenarios", m_scenarios}};
    if (effect() == Effect::known)
      json["known"] = text_or(*m_finding, "known", text_of(*m_entry, "known"));
    return json;
  }

private:
  using Rank = std::tuple<Effect, bool, double>;

  std::vector<std::string_view> m_scenarios;
  size_t m_failed = 0;
  /// Of the finding that shows the cause best so far.
  Rank m_rank;
  const Json* m_entry = nullptr;
  const Json* m_finding = nullptr;
};

std::string count_scenarios(size_t count) {
  return fmt::format("{} scenario{}", count, count == 1 ? "" : "s");
}

} // namespace

std::string cause_of(const Json& finding) {
  return text_or(finding, "cause", text_of(finding, "rule"));
}

Json::array_t summarize_causes(const Json& report) {
  std::map<std::string, CauseTally> tallies;
  for (const Json& entry : items_of(report, "scenarios")) {
    for (const Json& finding : items_of(entry, "findings"))
      tallies[cause_of(finding)].add(entry, finding);
  }
  std::vector<std::pair<std::string, CauseTally>> sorted(tallies.begin(), tallies.end());
  std::ranges::stable_sort(sorted, {}, [](const auto& each) {
    return std::pair(each.second.effect(), SIZE_MAX - each.second.reach());
  });
  Json::array_t causes;
  for (const auto& [name, tally] : sorted) causes.push_back(tally.to_json(name));
  return causes;
}

std::string_view shown_effect(const Json& cause) {
  return has_field(cause, "known") ? "known" : text_of(cause, "severity");
}

std::string describe_reach(const Json& cause) {
  const auto failed = static_cast<size_t>(number_or(cause, "failed", 0));
  const size_t warned = items_of(cause, "scenarios").size() - failed;
  if (failed == 0) return "warns in " + count_scenarios(warned);
  return "fails " + count_scenarios(failed) +
         (warned == 0 ? "" : fmt::format(", and warns in {}", warned));
}

const Json& simplest_entry(const Json& report, const Json& cause) {
  return *std::ranges::find(items_of(report, "scenarios"), text_of(cause, "simplest"),
                            [](const Json& entry) { return text_of(entry, "id"); });
}

std::vector<std::string> describe_skips(const Json& report) {
  constexpr std::string_view needs = "needs ";
  std::map<std::string, std::vector<std::string_view>> skipped;
  for (const Json& entry : items_of(report, "scenarios")) {
    if (verdict_in(entry) != Verdict::skip) continue;
    const std::string_view reason = text_of(entry, "reason");
    const std::string_view id = text_of(entry, "id");
    if (!reason.starts_with(needs)) {
      skipped[std::string(reason)].push_back(id);
      continue;
    }
    for (const auto feature : split(reason.substr(needs.size()), ','))
      skipped[concat({needs, feature})].push_back(id);
  }
  std::vector<std::string> lines;
  lines.reserve(skipped.size());
  for (const auto& [reason, ids] : skipped)
    lines.push_back(printable(fmt::format(
        "{}: {}", reason, ids.size() == 1 ? std::string(ids[0]) : count_scenarios(ids.size()))));
  return lines;
}

} // namespace rehearse
