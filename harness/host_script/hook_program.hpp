#pragma once

#include <iosfwd>
#include <string>

namespace rehearse::code_mode {

/// The shell command that runs `act_as_hook` for `url`.
std::string hook_command(const std::string& url);

/// The body of the hidden `rehearse hook URL`: it hands its input to the runner, and prints and
/// ends as the runner says. Gives the exit code, unless it is told to be killed.
int act_as_hook(const std::string& url, std::istream& in, std::ostream& out, std::ostream& err);

} // namespace rehearse::code_mode
