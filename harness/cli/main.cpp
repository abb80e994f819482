#include "harness/cli/command_line.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

#include <malloc.h>

#include <csignal>
#include <thread>

int main(int argc, char** argv) {
  // A closed socket or a file past its size limit is an error to handle, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Or each large request would get fresh pages from the kernel, and give them back.
  mallopt(M_MMAP_THRESHOLD, 8 << 20);
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
  mallopt(M_ARENA_MAX, static_cast<int>(std::thread::hardware_concurrency()));
  try {
    return rehearse::run_command_line({argv, argv + argc});
  } catch (const std::exception& error) {
    rehearse::log_line(error.what());
    return rehearse::k_exit_bad_input;
  }
}
