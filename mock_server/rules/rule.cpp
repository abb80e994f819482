#include "mock_server/rules/rule.hpp"

#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

std::vector<const Rule*>& rule_registry() {
  static std::vector<const Rule*> rules;
  return rules;
}

} // namespace

Rule::Rule(const RuleText& text) : RuleText(text) {
  rule_registry().push_back(this);
}

std::string Rule::source_url() const {
  return (source.starts_with('/') ? "https://platform.claude.com/docs/en" : "") +
         std::string(source);
}

std::string Rule::effect() const {
  if (usual_severity() == Severity::warn) return "warns";
  if (usual_severity() == Severity::skip) return "skips";
  return passes ? fmt::format("refused, {}", status) : "fails";
}

std::vector<const Rule*> all_rules() {
  auto rules = rule_registry();
  std::ranges::sort(rules, {}, [](const Rule* rule) { return rule->name; });
  return rules;
}

const Rule& find_rule(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Rule* rule : rule_registry()) {
    if (rule->name == name) return *rule;
    names.push_back(rule->name);
  }
  const std::string hint = did_you_mean(name, names);
  throw InputError("no rule is called \"{}\"{}", name,
                   hint.empty() ? "; `rehearse explain` lists them" : hint);
}

std::string_view to_string(Level level) {
  return level == Level::must ? "must" : "should";
}

std::string_view to_string(Basis basis) {
  if (basis == Basis::documented) return "documented";
  return basis == Basis::observed ? "observed" : "inferred";
}

Json Finding::to_json() const {
  Json json{
      {"rule", rule->name}, {"severity", is_failure() ? "fail" : "warn"}, {"message", message}};
  if (!hint.empty()) json["hint"] = hint;
  if (!cause.empty()) json["cause"] = cause;
  if (turn > 0) json["turn"] = turn;
  if (!path.empty()) json["path"] = path;
  if (!expected.is_null() || !actual.is_null()) {
    json["expected"] = expected;
    json["actual"] = actual;
  }
  return json;
}

Findings soften(Findings findings, const std::vector<const Rule*>& allowed) {
  for (Finding& finding : findings) {
    if (has(allowed, finding.rule)) finding.soften();
  }
  return findings;
}

const Finding* first_failure(const Findings& findings) {
  const auto found = std::ranges::find_if(findings, &Finding::is_failure);
  return found == findings.end() ? nullptr : &*found;
}

} // namespace rehearse
