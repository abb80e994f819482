#pragma once

#include "harness/reference/code_mode/machine.hpp"

namespace rehearse::code_mode {

struct Launch {
  bool code_mode = false;
  /// The line at the top of the session. Empty if nobody asked for Code Mode.
  std::string notice;
  /// The conversation cannot be resumed.
  bool refused = false;
};

/// Decides whether the conversation has Code Mode. It asks for consent if that is all that lacks.
Launch launch(const Machine& machine);

} // namespace rehearse::code_mode
