#include "harness/report/baseline.hpp"

#include "harness/report/report.hpp"
#include "mock_server/util/shape.hpp"
#include "mock_server/util/text.hpp"
#include "mock_server/util/yaml.hpp"

#include <fmt/format.h>

namespace rehearse {

Baseline::Baseline(const fs::path& path) {
  static const Shapes shapes(parse_yaml(R"(
baseline: {format: integer 1..1, failures: map known}
known: {rules!: list string, reason: string}
)",
                                        "baseline shapes"));
  const DataFile file = DataFile::read(path);
  if (file.root().is_null()) return;
  file.require_shape(shapes, "baseline");
  for (const auto& [id, known] : fields_of(get(file.root(), "failures"))) {
    m_known[id] = {strings_of(get(known, "rules")), text_or(known, "reason")};
  }
}

std::string Baseline::judge(Json& entry) const {
  const auto found = m_known.find(text_or(entry, "id"));
  if (found == m_known.end()) return {};
  if (!is_failing(entry)) {
    return fmt::format("{} is in the baseline, but {}", found->first,
                       get(entry, "verdict") == "skip" ? "was skipped" : "now passes");
  }
  if (std::ranges::all_of(failing_rules(entry),
                          [&](const auto& rule) { return has(found->second.rules, rule); })) {
    entry["known"] = found->second.reason;
  }
  return {};
}

std::vector<std::string> Baseline::stale_entries(const std::vector<std::string>& all_ids) const {
  std::vector<std::string> problems;
  for (const auto& [id, known] : m_known) {
    if (std::ranges::binary_search(all_ids, id)) continue;
    problems.push_back(fmt::format("{} is in the baseline, but is not a scenario{}", id,
                                   did_you_mean(id, {all_ids.begin(), all_ids.end()})));
  }
  return problems;
}

void Baseline::update(const Json& entry) {
  if (!is_failing(entry)) {
    m_known.erase(text_or(entry, "id"));
    return;
  }
  Known& known = m_known[text_or(entry, "id")];
  known.rules = failing_rules(entry);
  if (known.reason.empty())
    known.reason = printable(clip(text_of(at_path(entry, "findings.0.message")), 120));
}

void Baseline::save(const fs::path& path, const std::vector<std::string>& all_ids) const {
  Json::object_t failures;
  for (const auto& [id, known] : m_known) {
    if (std::ranges::binary_search(all_ids, id))
      failures.emplace_back(id, Json{{"rules", known.rules}, {"reason", known.reason}});
  }
  write_file(path, to_yaml({{"format", 1}, {"failures", failures}}));
}

} // namespace rehearse
