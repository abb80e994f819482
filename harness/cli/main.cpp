#include "harness/cli/command_line.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

#include <csignal>

/// jemalloc reads this. By default it has four arenas a core, and each keeps freed pages for 10 s.
const char* malloc_conf = "narenas:2,dirty_decay_ms:1000";

int main(int argc, char** argv) {
  // A closed socket or a file past its size limit is an error to handle, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  try {
    return rehearse::run_command_line({argv, argv + argc});
  } catch (const std::exception& error) {
    rehearse::log_line(error.what());
    return rehearse::k_exit_bad_input;
  }
}
