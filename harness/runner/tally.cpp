#include "harness/runner/tally.hpp"

#include "harness/checks/causes.hpp"

namespace rehearse {

void DeliveryTally::add_unclaimed(std::string_view feature) {
  m_why_void = concat({"needs ", feature});
  m_exercised.emplace(feature, false);
}

void DeliveryTally::add(Delivery delivery, Log log, Judgement judgement, std::string output) {
  Findings& findings = judgement.findings;
  const Verdict verdict = verdict_of(findings);
  m_result.has_started |=
      log.last_asked() != nullptr || (verdict < Verdict::fail && !judgement.is_void);
  if (judgement.is_void && verdict == Verdict::skip) {
    m_why_void = findings[0].message;
    m_exercised.emplace(to_string(delivery), false);
    return;
  }
  // What shows only once the same replies are cut or framed in another way is a fault of reading.
  const bool is_due_to_delivery = reshapes_stream(delivery) && m_has_streamed;
  if (!log.breakdown) m_result.deliveries.emplace_back(to_string(delivery));
  m_has_streamed |= log.was_to_stream;
  for (const auto& [check, was] : judgement.exercised) m_exercised[check] |= was;
  const bool is_worst_so_far = verdict > verdict_of(m_findings);
  m_findings.insert(m_findings.end(), findings.begin(), findings.end());
  if (!is_worst_so_far) return;
  for (Finding& finding : findings) {
    if (is_due_to_delivery && verdict_of(finding.severity) == verdict)
      finding.cause = cause_name("delivery", to_string(delivery));
  }
  m_result.delivery = to_string(delivery);
  m_result.findings = std::move(findings);
  m_result.log = std::move(log);
  if (verdict >= Verdict::fail) m_result.output = std::move(output);
}

ScenarioResult DeliveryTally::finish() && {
  m_result.verdict = verdict_of(m_findings);
  const bool missed_its_point =
      !has_run_any() || (has(m_scenario.features, "streaming") && !m_has_streamed);
  if (m_result.verdict == Verdict::skip || (missed_its_point && m_result.verdict < Verdict::skip)) {
    return {.reason = missed_its_point ? m_why_void : m_result.findings[0].message,
            .deliveries = std::move(m_result.deliveries),
            .has_started = m_result.has_started};
  }
  std::erase_if(m_result.findings,
                [](const Finding& each) { return each.severity == Severity::skip; });
  for (const auto& [check, was] : m_exercised) {
    if (!was) m_result.not_exercised.push_back(check);
  }
  return std::move(m_result);
}

} // namespace rehearse
