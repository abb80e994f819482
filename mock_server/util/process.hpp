#pragma once

#include <sys/types.h>

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace rehearse {

using Environment = std::map<std::string, std::string>;

Environment current_environment();

/// The running program's own file.
std::string own_program();

/// A child process. Destroying it kills it, with its group if it has one.
class Process {
public:
  struct Options {
    std::vector<std::string> command;
    Environment environment;
    /// If set, the child has a process group of its own, and this gets its standard output (1)
    /// and error (2) on another thread. If not, the child shares our terminal.
    std::function<void(int descriptor, std::string_view bytes)> on_output = {};
    /// Its standard input, with `on_output`.
    std::string input = {};
    /// Called on another thread once `exit_code` is known and its output so far is delivered.
    std::function<void()> on_exit = {};
  };

  /// Throws InputError if it cannot be started.
  explicit Process(Options options);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// As a shell gives it: 128 plus the signal for one that was killed. Nothing while it runs.
  std::optional<int> exit_code() const;

  void send(int signal) const;

private:
  void watch(int output, int errors);

  Options m_options;
  pid_t m_pid = 0;
  std::atomic<int> m_exit_code{-1};
  std::thread m_watcher;
};

/// While this lives, orphaned descendants become our children, even those that left their group.
/// Destroying it kills them all.
class DescendantReaper {
public:
  DescendantReaper();
  DescendantReaper(const DescendantReaper&) = delete;
  DescendantReaper& operator=(const DescendantReaper&) = delete;
  ~DescendantReaper();
};

/// Turns SIGINT, SIGTERM and SIGHUP into something to wait for. Make it before any other thread.
class Interrupts {
public:
  Interrupts();

  /// Waits up to `milliseconds`, or until `wake`. Gives the signal that came, or 0.
  int wait(int milliseconds) const;

  /// Ends a `wait` early. Any thread may call it.
  static void wake();
};

} // namespace rehearse
