#pragma once

#include "harness/scenario/scenario.hpp"

namespace rehearse {

struct SeenRequest {
  /// The turn that it asked for, from 0. It is past the last turn for one request too many.
  size_t turn = 0;
  /// False if the mock refused it, or had no turn left.
  bool served = false;
  /// Since the case began.
  double milliseconds = 0;
  Headers headers;
  /// It came as a thread's continuation, so its history is the mock's own.
  bool continues_thread = false;
  /// As `Request::to_json` gives it, and as `conversation_json` does. Null if it was not JSON.
  Json body;
  Json conversation;
  /// Of the API's rules.
  Findings findings;
};

struct SeenCall {
  /// How many turns had been served when it began.
  size_t turns_served = 0;
  std::string toolset;
  std::string name;
  Json input;
  /// Another call to its toolset was still running.
  bool overlapped = false;

  std::string label() const { return toolset.empty() ? name : toolset + "." + name; }
};

/// All that the runner saw of one case, in order.
struct Transcript {
  std::vector<SeenRequest> requests;
  std::vector<SeenCall> calls;
  /// What the adapter reported.
  Json outcome;

  /// The request that got this turn's reply, or null.
  const SeenRequest* served(size_t turn) const;
  size_t turns_served() const;
};

/// Pairs each handler call with the block that it most likely came from.
class CallMatcher {
public:
  enum class Fit { exact, other_input, other_handler, repeat, none };
  struct Match {
    Fit fit;
    /// Null for `Fit::none`.
    const ExpectedCall* expected;
  };

  explicit CallMatcher(const Scenario& scenario) : m_scenario(scenario) {}

  /// Give it the calls in the order in which they began.
  Match match(const SeenCall& call);

  bool has_run(const ExpectedCall& call) const;

private:
  const Scenario& m_scenario;
  std::vector<const ExpectedCall*> m_run;
};

} // namespace rehearse
