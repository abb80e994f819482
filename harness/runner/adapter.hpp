#pragma once

#include "harness/runner/switchboard.hpp"
#include "mock_server/util/process.hpp"

namespace rehearse {

/// One adapter process, and the runner's side of its protocol. For one thread, but for `abort`.
class Adapter {
public:
  struct Options {
    std::vector<std::string> command;
    double timeout_seconds = 20;
    /// Passes its output on to our standard error.
    bool verbose = false;
  };

  /// Starts it. Throws InputError if that cannot be done.
  Adapter(const Options& options, Switchboard& switchboard);
  Adapter(const Adapter&) = delete;
  Adapter& operator=(const Adapter&) = delete;

  /// Tells it to exit, gives it a moment, and kills what is left.
  ~Adapter();

  /// Gives a finding if the adapter crashed, hung or broke the protocol. It is then of no more use.
  std::optional<Finding> await_request();

  /// Runs a case to its end. The same goes for the log's `breakdown`.
  Log play(const std::shared_ptr<Case>& running);

  /// What it sent with its latest request for a case.
  Json hello() const;

  /// The end of what it has printed since its latest case began.
  std::string output() const;

  /// Makes any wait end at once.
  void abort();

private:
  struct State;

  std::optional<Finding> wait(const std::function<bool()>& done, bool is_starting);

  Options m_options;
  Switchboard& m_switchboard;
  std::string m_secret = make_secret();
  std::shared_ptr<State> m_state;
  bool m_has_played = false;
  bool m_is_broken = false;
  std::unique_ptr<Process> m_process;
};

} // namespace rehearse
