#include "harness/cli/supervise.hpp"

#include "harness/cli/command_line.hpp"

#include <fmt/format.h>

#include <csignal>

namespace rehearse {

int supervise(const Interrupts& interrupts, const std::vector<std::string>& command,
              const Environment& environment, const std::function<void()>& tick) {
  using namespace std::chrono;
  std::optional<DescendantReaper> reaper;
  std::optional<Process> child;
  if (!command.empty()) {
    reaper.emplace();
    child.emplace(Process::Options{
        .command = command, .environment = environment, .on_exit = Interrupts::wake});
  }
  int signal = 0;
  for (int pause = 100; (signal = interrupts.wait(pause)) == 0;) {
    if (child && child->exit_code()) return *child->exit_code();
    const auto start = steady_clock::now();
    if (tick) tick();
    // Watching many files should not take more than a twentieth of a core.
    pause = std::clamp(static_cast<int>(20 * (steady_clock::now() - start) / 1ms), 100, 2000);
  }
  if (!child) return 0;
  // It gets two seconds to end by itself.
  child->send(signal);
  if (!child->exit_code()) interrupts.wait(2000);
  return 128 + signal;
}

int exit_code_after(const std::vector<std::string>& command, int result) {
  if (result == 0 || result == 128 + SIGINT || result == 128 + SIGTERM) return result;
  log_line(fmt::format("{} failed with status {}", command[0], result));
  return k_exit_failed;
}

} // namespace rehearse
