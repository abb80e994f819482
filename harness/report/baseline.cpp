#include "harness/report/baseline.hpp"

#include "harness/checks/causes.hpp"
#include "harness/report/report.hpp"
#include "harness/report/summary.hpp"
#include "mock_server/util/shape.hpp"
#include "mock_server/util/yaml.hpp"

#include <fmt/format.h>

#include <set>

namespace rehearse {
namespace {

/// The first with `causes`.
constexpr int k_baseline_format = 2;

constexpr std::string_view k_refresh_advice = "; --write-baseline brings it up to date";

std::string reason_from(const Json& finding) {
  return printable(clip(text_of(finding, "message"), 120));
}

} // namespace

Baseline::Baseline(const fs::path& path) {
  static const Shapes shapes(parse_yaml(R"(
baseline: {format: integer 1..2, causes: map cause, failures: map scenario}
cause: {scenarios: integer 1.., reason: string}
scenario: {rules!: list string, reason: string}
)",
                                        "baseline shapes"));
  const DataFile file = DataFile::read(path);
  if (file.root().is_null()) return;
  file.require_shape(shapes, "baseline", k_baseline_format);
  for (const auto& [id, known] : fields_of(get(file.root(), "failures")))
    m_scenarios[id] = {.rules = strings_of(get(known, "rules")),
                       .reason = text_or(known, "reason")};
  for (const auto& [name, known] : fields_of(get(file.root(), "causes")))
    m_causes[name] = {.scenarios = get(known, "scenarios"), .reason = text_or(known, "reason")};
}

const Baseline::KnownCause* Baseline::find_cause(const Json& entry, const Json& finding) const {
  auto found = m_causes.find(cause_of(finding));
  // A run of one delivery cannot tell that the others would pass.
  if (found == m_causes.end() && items_of(entry, "deliveries").size() == 1)
    found = m_causes.find(cause_name("delivery", text_of(entry, "delivery")));
  return found == m_causes.end() ? nullptr : &found->second;
}

void Baseline::mark(Json& entry) const {
  entry.erase("known");
  if (!is_failing(entry)) return;
  const auto listed = m_scenarios.find(text_or(entry, "id"));
  std::vector<std::string> reasons;
  bool is_known = true;
  for (Json& finding : entry["findings"]) {
    finding.erase("known");
    if (is_warning(finding)) continue;
    if (const KnownCause* cause = find_cause(entry, finding)) {
      finding["known"] = cause->reason;
    } else if (listed != m_scenarios.end() && has(listed->second.rules, text_of(finding, "rule"))) {
      finding["known"] = listed->second.reason;
    } else {
      is_known = false;
      continue;
    }
    if (!has(reasons, text_of(finding, "known"))) reasons.push_back(text_or(finding, "known"));
  }
  if (is_known) entry["known"] = fmt::to_string(fmt::join(reasons, "; "));
}

std::string Baseline::why_stale(const Json& entry) const {
  if (is_failing(entry) || !m_scenarios.contains(text_or(entry, "id"))) return {};
  return fmt::format("{} is in the baseline, but {}{}", text_of(entry, "id"),
                     verdict_in(entry) == Verdict::skip ? "was skipped" : "now passes",
                     k_refresh_advice);
}

std::vector<std::string>
Baseline::missing_scenarios(const std::vector<std::string>& all_ids) const {
  std::vector<std::string> problems;
  for (const auto& [id, known] : m_scenarios) {
    if (std::ranges::binary_search(all_ids, id)) continue;
    problems.push_back(fmt::format("{} is in the baseline, but is not a scenario{}", id,
                                   did_you_mean(id, {all_ids.begin(), all_ids.end()})));
  }
  return problems;
}

Json Baseline::expected_reach() const {
  Json::object_t reach;
  for (const auto& [name, known] : m_causes) reach.emplace_back(name, known.scenarios);
  return reach;
}

void Baseline::update(const Json& report, Coverage coverage) {
  if (coverage == Coverage::whole) update_causes(report);
  for (const Json& entry : items_of(report, "scenarios")) update_scenario(entry);
}

void Baseline::update_causes(const Json& report) {
  // A scenario that has an entry keeps it, and with it its reason.
  std::map<std::string, std::set<std::string_view>> unlisted;
  for (const Json& entry : items_of(report, "scenarios")) {
    if (m_scenarios.contains(text_or(entry, "id"))) continue;
    for (const Json& finding : items_of(entry, "findings")) {
      if (!is_warning(finding)) unlisted[cause_of(finding)].insert(text_of(entry, "id"));
    }
  }
  std::map<std::string, KnownCause> causes;
  for (const Json& cause : items_of(report, "causes")) {
    const std::string name = text_or(cause, "cause");
    if (const auto known = m_causes.find(name); known != m_causes.end() && cause["failed"] != 0) {
      causes[name] = {.scenarios = known->second.scenarios.is_null() ? Json() : cause["failed"],
                      .reason = known->second.reason};
    } else if (unlisted[name].size() > 1) {
      causes[name] = {.scenarios = cause["failed"], .reason = reason_from(cause)};
    }
  }
  m_causes = std::move(causes);
}

void Baseline::update_scenario(const Json& entry) {
  const std::string id = text_or(entry, "id");
  if (!is_failing(entry)) {
    m_scenarios.erase(id);
    return;
  }
  const bool is_listed = m_scenarios.contains(id);
  std::set<std::string> rules;
  for (const Json& finding : items_of(entry, "findings")) {
    if (is_warning(finding) || (!is_listed && find_cause(entry, finding) != nullptr)) continue;
    rules.insert(text_or(finding, "rule"));
    KnownScenario& known = m_scenarios[id];
    known.rules.assign(rules.begin(), rules.end());
    if (known.reason.empty()) known.reason = reason_from(finding);
  }
}

void Baseline::save(const fs::path& path, const std::vector<std::string>& all_ids) const {
  Json file{{"format", m_causes.empty() ? 1 : k_baseline_format}};
  for (const auto& [name, known] : m_causes) {
    Json& cause = file["causes"][name];
    if (!known.scenarios.is_null()) cause["scenarios"] = known.scenarios;
    cause["reason"] = known.reason;
  }
  Json::object_t failures;
  for (const auto& [id, known] : m_scenarios) {
    if (std::ranges::binary_search(all_ids, id))
      failures.emplace_back(id, Json{{"rules", known.rules}, {"reason", known.reason}});
  }
  file["failures"] = std::move(failures);
  write_file(path, to_yaml(file));
}

std::vector<std::string> miscounted_causes(const Json& report, const Json& expected_reach,
                                           Coverage coverage) {
  std::map<std::string_view, double> failed;
  for (const Json& cause : items_of(report, "causes"))
    failed[text_of(cause, "cause")] = number_or(cause, "failed", 0);
  std::vector<std::string> problems;
  for (const auto& [name, expected] : fields_of(expected_reach)) {
    const double count = failed[name];
    const double listed = number_or(expected_reach, name, std::max(count, 1.0));
    if (count == listed || (count < listed && coverage == Coverage::part)) continue;
    problems.push_back(
        count == 0
            ? fmt::format("{} is in the baseline, but now fails nothing{}", name, k_refresh_advice)
            : fmt::format("{} is in the baseline for {} scenarios, but fails {}{}", name, listed,
                          count, k_refresh_advice));
  }
  return problems;
}

} // namespace rehearse
