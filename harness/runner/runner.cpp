#include "harness/runner/runner.hpp"

#include "harness/runner/start_watch.hpp"

#include <list>

namespace rehearse {
namespace {

/// The scenarios still to run, and the results still to be handed over. Thread-safe.
class Agenda {
public:
  explicit Agenda(const std::vector<Scenario>& scenarios)
      : m_scenarios(scenarios), m_results(scenarios.size()) {}

  void work_through(Worker& worker) {
    try {
      // An empty shard must still name its client, to be merged with the others.
      if (m_scenarios.empty()) worker.greet();
      for (size_t index = m_next++; index < m_scenarios.size(); index = m_next++) {
        ScenarioResult result = run(m_scenarios[index], worker);
        const std::lock_guard lock(m_mutex);
        m_results[index] = std::move(result);
        Interrupts::wake();
      }
    } catch (...) {
      const std::lock_guard lock(m_mutex);
      m_error = std::current_exception();
      Interrupts::wake();
    }
    worker.dismiss();
  }

  /// Throws what a worker threw.
  std::optional<ScenarioResult> take(size_t index) {
    const std::lock_guard lock(m_mutex);
    if (m_error) std::rethrow_exception(m_error);
    return std::exchange(m_results[index], std::nullopt);
  }

  void cancel() { m_next = m_scenarios.size(); }

  std::string reason_to_stop() const { return m_starts.reason_to_stop(); }

private:
  ScenarioResult run(const Scenario& scenario, Worker& worker) {
    if (!reason_to_stop().empty()) return {.reason = "the run stopped early", .was_left_out = true};
    const auto start = std::chrono::steady_clock::now();
    ScenarioResult result = worker.run(scenario);
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (m_next < m_scenarios.size()) m_starts.note(result, worker);
    return result;
  }

  const std::vector<Scenario>& m_scenarios;
  StartWatch m_starts;
  std::atomic<size_t> m_next{0};
  std::mutex m_mutex;
  std::vector<std::optional<ScenarioResult>> m_results; // guarded by m_mutex
  std::exception_ptr m_error;                           // guarded by m_mutex
};

} // namespace

RunEnd run_scenarios(const std::vector<Scenario>& scenarios, const RunOptions& options,
                     const std::function<void(const Scenario&, const ScenarioResult&)>& on_result) {
  const Interrupts interrupts;
  const DescendantReaper reaper;
  Switchboard switchboard(options.allowed_rules);
  Agenda agenda(scenarios);
  std::list<Worker> workers;
  std::vector<std::jthread> threads;
  const auto break_off = [&] {
    agenda.cancel();
    for (Worker& worker : workers) worker.abort();
  };
  RunEnd end;
  try {
    while (workers.size() < std::clamp<size_t>(scenarios.size(), 1, options.jobs)) {
      threads.emplace_back(&Agenda::work_through, &agenda,
                           std::ref(workers.emplace_back(options, switchboard)));
    }
    for (size_t index = 0; index < scenarios.size() && end.signal == 0;) {
      const auto result = agenda.take(index);
      if (result) {
        end.has_started |= result->has_started;
        if (result->was_left_out) end.stopped_early = agenda.reason_to_stop();
        on_result(scenarios[index++], *result);
      }
      end.signal = interrupts.wait(result ? 0 : 1000);
    }
  } catch (...) {
    break_off();
    throw;
  }
  if (end.signal != 0) break_off();
  threads.clear();
  for (const Worker& worker : workers) {
    if (end.hello.is_null()) end.hello = worker.hello();
  }
  return end;
}

} // namespace rehearse
