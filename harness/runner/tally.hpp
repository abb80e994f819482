#pragma once

#include "harness/checks/judge.hpp"
#include "harness/runner/result.hpp"

namespace rehearse {

/// Joins the cases of one scenario, one for each delivery, into its result.
class DeliveryTally {
public:
  explicit DeliveryTally(const Scenario& scenario) : m_scenario(scenario) {}

  /// For a delivery that the adapter does not claim.
  void add_unclaimed(std::string_view feature);

  /// Give it the deliveries simplest first.
  void add(Delivery delivery, Log log, Judgement judgement, std::string output);

  bool has_run_any() const { return !m_result.deliveries.empty(); }

  /// No further delivery can make the verdict worse.
  bool is_decided() const { return verdict_of(m_findings) >= Verdict::fail; }

  ScenarioResult finish() &&;

private:
  const Scenario& m_scenario;
  ScenarioResult m_result;
  /// Of all cases that count.
  Findings m_findings;
  /// Why the latest delivery that tells nothing does not.
  std::string m_why_void = "no delivery applies";
  bool m_has_streamed = false;
  std::map<std::string, bool> m_exercised;
};

} // namespace rehearse
