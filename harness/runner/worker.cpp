#include "harness/runner/worker.hpp"

#include "harness/scenario/features.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

/// Why a case that ran tells nothing, or empty.
std::string why_void(const Case::Record& record, bool needs_threads) {
  const Json& outcome = record.transcript.outcome;
  if (text_of(outcome, "outcome") == "unsupported")
    return "unsupported: " + clip(text_of(outcome, "reason"), 300);
  if (needs_threads && !record.used_threads && !record.transcript.requests.empty())
    return "the client does not use threads";
  if (record.stuck_on_threads) return "the client cannot do without threads";
  return record.ignored_stream_setting ? "the client did not send the case's `stream`" : "";
}

void keep_evidence(ScenarioResult& result, std::string verdict, Delivery delivery,
                   Case::Record& record) {
  result.verdict = std::move(verdict);
  result.delivery = to_string(delivery);
  result.findings = std::move(record.assessment.findings);
  result.transcript = std::move(record.transcript);
}

} // namespace

bool Worker::get_ready(ScenarioResult& result) {
  // One that exits between cases has done no harm.
  if (m_adapter && !m_adapter->await_request()) return true;
  dismiss();
  {
    const std::lock_guard lock(m_mutex);
    if (m_aborted) return false;
    m_adapter = std::make_shared<Adapter>(m_options.adapter, m_switchboard);
  }
  const auto failure = m_adapter->await_request();
  if (!failure) {
    m_hello = m_adapter->hello();
    return true;
  }
  result.verdict = "error";
  result.findings = {*failure};
  result.output = m_adapter->output();
  if (m_hello.is_null()) m_hopeless = result;
  dismiss();
  return false;
}

std::optional<Case::Record> Worker::play(const Scenario& scenario, const CasePlan& plan,
                                         ScenarioResult& result) {
  if (!get_ready(result)) return std::nullopt;
  const auto game = std::make_shared<Case>(scenario, plan, m_switchboard.gate());
  Json outcome;
  const auto failure = m_adapter->play(game, outcome);
  Case::Record record = game->finish(std::move(outcome));
  if (!failure) return record;
  record.assessment.findings = {*failure};
  record.assessment.findings[0].turn = record.transcript.turns_served();
  keep_evidence(result, "error", plan.delivery, record);
  result.output = m_adapter->output();
  dismiss();
  return std::nullopt;
}

ScenarioResult Worker::run(const Scenario& scenario) {
  if (m_hopeless) return *m_hopeless;
  ScenarioResult result;
  if (!get_ready(result)) return result;
  const auto claims = strings_of(get(m_hello, "features"));
  auto lacking = scenario.features;
  std::erase_if(lacking, [&](const auto& feature) { return is_claimed(feature, claims); });
  result.reason =
      lacking.empty() ? "no delivery applies" : fmt::format("needs {}", fmt::join(lacking, ", "));
  if (!lacking.empty()) return result;

  const bool needs_threads = has(scenario.features, "threads");
  bool uses_threads = false;
  // So that a rerun of one delivery shows the echoes that the whole run saw.
  bool can_fall_back = m_options.only_delivery > Delivery::as_recorded && !needs_threads;
  std::map<std::string, bool> exercised;
  for (const Delivery delivery : legal_deliveries(scenario)) {
    const std::string form = delivery == Delivery::not_streamed ? "non-streaming" : "streaming";
    if (m_options.only_delivery ? delivery != m_options.only_delivery
                                : delivery == Delivery::no_threads && !uses_threads)
      continue;
    if (!is_claimed(form, claims) && scenario.host().is_null()) {
      result.reason = "needs " + form;
      exercised.emplace(form, false);
      continue;
    }
    auto record = play(scenario,
                       {delivery, can_fall_back || delivery == Delivery::no_threads,
                        result.deliveries.empty(), mix(m_options.seed, hash_bytes(scenario.id))},
                       result);
    if (!record) return result;
    uses_threads |= record->used_threads;
    if (std::string reason = why_void(*record, needs_threads); !reason.empty()) {
      result.reason = std::move(reason);
      exercised.emplace(to_string(delivery), false);
      continue;
    }
    can_fall_back |= delivery == Delivery::no_threads;
    result.deliveries.emplace_back(to_string(delivery));
    for (const auto& [check, was] : record->assessment.exercised) exercised[check] |= was;
    const Findings& findings = record->assessment.findings;
    if (first_failure(findings) != nullptr) {
      keep_evidence(result, "fail", delivery, *record);
      result.output = m_adapter->output();
      break;
    }
    if (result.verdict == "skip") result.verdict = "pass";
    if (!findings.empty() && result.verdict == "pass")
      keep_evidence(result, "warn", delivery, *record);
  }
  for (const auto& [check, was] : exercised) {
    if (!was && result.verdict != "skip") result.not_exercised.push_back(check);
  }
  return result;
}

void Worker::greet() {
  ScenarioResult ignored;
  get_ready(ignored);
}

void Worker::dismiss() {
  std::shared_ptr<Adapter> leaving;
  const std::lock_guard lock(m_mutex);
  leaving.swap(m_adapter);
}

void Worker::abort() {
  const std::lock_guard lock(m_mutex);
  m_aborted = true;
  if (m_adapter) m_adapter->abort();
}

} // namespace rehearse
