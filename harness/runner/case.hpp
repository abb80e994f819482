#pragma once

#include "harness/checks/checks.hpp"
#include "harness/checks/extension.hpp"
#include "harness/scenario/delivery.hpp"
#include "mock_server/replay/gate.hpp"

#include <condition_variable>

namespace rehearse {

struct CasePlan {
  Delivery delivery = Delivery::as_recorded;
  bool refuses_threads = false;
  /// Holds a toolset's first answer back, to see whether calls overlap.
  bool probes_overlap = false;
  uint64_t seed = 0;
};

/// One scenario under one delivery: it answers the client, and keeps the transcript. Thread-safe.
class Case {
public:
  Case(const Scenario& scenario, const CasePlan& plan, Gate& gate);

  /// The API key, and the secret in the case's URLs.
  const std::string& secret() const { return m_secret; }

  /// What the adapter gets.
  Json offer(const std::string& base_url);

  HttpResponse answer_messages(const HttpRequest& request);

  /// For a route below the case's own URL, other than `result`.
  HttpResponse answer_route(std::string_view route, const HttpRequest& request);

  struct Record {
    Transcript transcript;
    Assessment assessment;
    bool used_threads = false;
    /// Its threads were refused, and it sent nothing else.
    bool stuck_on_threads = false;
    /// It streamed where the delivery does not, or the reverse.
    bool ignored_stream_setting = false;
  };

  /// Ends the case, and judges it.
  Record finish(Json outcome);

private:
  HttpResponse answer_tool(const Json& call);
  bool is_first_of_batch(const ExpectedCall& call) const;
  bool streams() const { return m_plan.delivery != Delivery::not_streamed; }

  const Scenario& m_scenario;
  const CasePlan m_plan;
  Gate& m_gate;
  const std::string m_secret;
  const std::unique_ptr<CaseExtension> m_extension;
  const std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
  std::mutex m_mutex;
  std::condition_variable m_changed;
  Record m_record; // guarded by m_mutex, as are all below
  CallMatcher m_matcher{m_scenario};
  std::map<std::string, int> m_running;
  bool m_finished = false;
};

/// 128 random bits, in hexadecimal.
std::string make_secret();

} // namespace rehearse
