#include "harness/runner/start_watch.hpp"

namespace rehearse {
namespace {

constexpr int k_failures_before_probe = 3;

} // namespace

void StartWatch::note(const ScenarioResult& result, Worker& worker) {
  std::unique_lock lock(m_mutex);
  m_can_start |= result.has_started;
  if (m_can_start || result.verdict < Verdict::fail || worker.hello().is_null()) return;
  const Finding& failure = result.findings.at(0);
  if (++m_failures[failure.cause] != k_failures_before_probe) return;
  lock.unlock();
  const bool has_started =
      worker
          .run(read_scenario("streaming/text", DataFile::embedded("scenarios/streaming/text.yaml")))
          .has_started;
  lock.lock();
  m_can_start |= has_started;
  if (!m_can_start)
    m_reason = fmt::format("every case fails to start in the same way: {}", failure.message);
}

std::string StartWatch::reason_to_stop() const {
  const std::lock_guard lock(m_mutex);
  return m_reason;
}

} // namespace rehearse
