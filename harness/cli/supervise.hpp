#pragma once

#include "mock_server/util/process.hpp"

namespace rehearse {

/// Runs a command on our terminal, or with none just waits, until it ends or a signal comes.
/// Meanwhile `tick` is called about ten times a second. Gives the command's exit code, 128 plus the
/// signal that broke it off, or 0 with no command. No process that it started is left.
int supervise(const Interrupts& interrupts, const std::vector<std::string>& command,
              const Environment& environment, const std::function<void()>& tick = {});

/// Our own exit code for that result. It logs a command's failure.
int exit_code_after(const std::vector<std::string>& command, int result);

} // namespace rehearse
