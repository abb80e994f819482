#pragma once

#include "harness/checks/stage.hpp"
#include "harness/code_mode/timeline.hpp"

#include <atomic>

namespace rehearse::code_mode {

/// Plays all that surrounds a host in one case: its tools, user, classifier, hooks and disk.
class HostStage : public Stage {
public:
  /// `script` is the scenario's `host` key, and must outlive this.
  explicit HostStage(const Json& script);

  void describe(Json& offer, const std::string& case_url) override;
  HttpResponse answer(std::string_view route, const HttpRequest& request) override;
  void note_turn(const LogEntry& entry) override;
  void hold_turn(size_t turn) override;
  void finish(Log& log) override;
  std::span<const Check> checks() const override;

private:
  const Json& answer_to(const Event& event) const;
  /// Notes the event, and gives the script's answer to it once that is no longer held.
  const Json& cue(const Event& event);

  Json play_tool(const Json& call);
  Json play_hook(std::string_view name, const Json& input);
  Json play_user();
  /// False for a route that is no report.
  bool note_report(std::string_view route, Json body);

  const Json& m_script;
  Timeline m_timeline;
  std::atomic<size_t> m_user_steps{0};
};

} // namespace rehearse::code_mode
