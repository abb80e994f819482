#pragma once

#include "harness/checks/stage.hpp"
#include "harness/tool_loop/call_matcher.hpp"
#include "harness/tool_loop/checks.hpp"

#include <condition_variable>

namespace rehearse {

/// The stage of a tool loop: it plays the application's handlers.
class Handlers : public Stage {
public:
  /// With `probes_overlap`, a toolset's first answer is held back, to see whether calls overlap.
  Handlers(const Scenario& scenario, bool probes_overlap)
      : m_scenario(scenario), m_probes_overlap(probes_overlap) {}

  HttpResponse answer(std::string_view route, const HttpRequest& request) override;
  void note_turn(const LogEntry& entry) override;
  void finish(Log& log) override;
  std::span<const Check> checks() const override { return tool_loop_checks(); }

private:
  bool is_first_of_batch(const AskedCall& call) const;
  void hold_back(std::unique_lock<std::mutex>& lock, const std::string& toolset);

  const Scenario& m_scenario;
  const bool m_probes_overlap;
  std::mutex m_mutex;
  std::condition_variable m_changed;
  CallMatcher m_matcher; // guarded by m_mutex, as are all below
  std::vector<HandlerCall> m_calls;
  size_t m_turns_served = 0;
  /// By toolset, the calls that are being held back.
  std::map<std::string, int> m_running;
  bool m_finished = false;
};

} // namespace rehearse
