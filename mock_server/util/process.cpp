#include "mock_server/util/process.hpp"

#include "mock_server/util/error.hpp"
#include "mock_server/util/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

namespace rehearse {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (auto& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<pid_t> own_children() {
  std::vector<pid_t> children;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator("/proc", error)) {
    const auto pid = static_cast<pid_t>(std::strtol(entry.path().filename().c_str(), nullptr, 10));
    siginfo_t info{};
    // Only a child can be waited for.
    if (pid > 0 && waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT) == 0) {
      children.push_back(pid);
    }
  }
  return children;
}

sigset_t awaited_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGURG}) sigaddset(&signals, signal);
  return signals;
}

} // namespace

Environment current_environment() {
  Environment environment;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const size_t equals = text.find('=');
    environment.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return environment;
}

std::string own_program() {
  return fs::read_symlink("/proc/self/exe");
}

Process::Process(Options options) : m_options(std::move(options)) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  int flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF;

  int input = -1;
  std::array<int, 2> output{-1, -1};
  std::array<int, 2> errors{-1, -1};
  if (m_options.on_output) {
    flags |= POSIX_SPAWN_SETPGROUP;
    input = memfd_create("input", MFD_CLOEXEC);
    if (pwrite(input, m_options.input.data(), m_options.input.size(), 0) < 0 ||
        pipe2(output.data(), O_CLOEXEC) != 0 || pipe2(errors.data(), O_CLOEXEC) != 0) {
      throw InputError("cannot start {}: {}", m_options.command[0], std::strerror(errno));
    }
    posix_spawn_file_actions_adddup2(&files, input, 0);
    posix_spawn_file_actions_adddup2(&files, output[1], 1);
    posix_spawn_file_actions_adddup2(&files, errors[1], 2);
  }
  posix_spawn_file_actions_addclosefrom_np(&files, 3);
  posix_spawnattr_setflags(&attributes, static_cast<short>(flags));

  std::vector<std::string> variables;
  for (const auto& [name, value] : m_options.environment) {
    variables.push_back(fmt::format("{}={}", name, value));
  }
  const int error = posix_spawnp(&m_pid, m_options.command[0].c_str(), &files, &attributes,
                                 c_strings(m_options.command).data(), c_strings(variables).data());
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  for (const int descriptor : {input, output[1], errors[1]}) close(descriptor);
  if (error != 0) {
    for (const int descriptor : {output[0], errors[0]}) close(descriptor);
    throw InputError("cannot start {}: {}", m_options.command[0], std::strerror(error));
  }
  m_watcher = std::thread(&Process::watch, this, output[0], errors[0]);
}

void Process::watch(int output, int errors) {
  std::array<pollfd, 2> pipes{{{output, POLLIN, 0}, {errors, POLLIN, 0}}};
  std::vector<char> buffer(65536);
  const auto relay = [&](int timeout) {
    if (poll(pipes.data(), pipes.size(), timeout) <= 0) return;
    for (auto& pipe : pipes) {
      if (pipe.revents == 0) continue;
      const ssize_t size = read(pipe.fd, buffer.data(), buffer.size());
      if (size > 0) {
        m_options.on_output(pipe.fd == output ? 1 : 2, {buffer.data(), static_cast<size_t>(size)});
      } else {
        close(std::exchange(pipe.fd, -1));
      }
    }
  };
  // The child is left unreaped, so that its id cannot be reused before its group is killed. A
  // grandchild may hold the pipes open, so their end does not mark the child's.
  siginfo_t info{};
  while (info.si_pid == 0) {
    const bool reading = pipes[0].fd >= 0 || pipes[1].fd >= 0;
    if (waitid(P_PID, static_cast<id_t>(m_pid), &info,
               WEXITED | WNOWAIT | (reading ? WNOHANG : 0)) != 0) {
      break;
    }
    if (reading) relay(info.si_pid == 0 ? 50 : 0);
  }
  for (const auto& pipe : pipes) close(pipe.fd);
  m_exit_code = info.si_status + (info.si_code == CLD_EXITED ? 0 : 128);
  if (m_options.on_exit) m_options.on_exit();
}

Process::~Process() {
  send(SIGKILL);
  kill(m_pid, SIGKILL); // It may have left its group.
  m_watcher.join();
  waitpid(m_pid, nullptr, 0);
}

std::optional<int> Process::exit_code() const {
  const int code = m_exit_code;
  return code < 0 ? std::nullopt : std::optional(code);
}

void Process::send(int signal) const {
  kill(m_options.on_output ? -m_pid : m_pid, signal);
}

DescendantReaper::DescendantReaper() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

DescendantReaper::~DescendantReaper() {
  for (auto children = own_children(); !children.empty(); children = own_children()) {
    for (const pid_t child : children) kill(child, SIGKILL);
    for (const pid_t child : children) waitpid(child, nullptr, 0);
  }
}

Interrupts::Interrupts() {
  const sigset_t signals = awaited_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

int Interrupts::wait(int milliseconds) const {
  const sigset_t signals = awaited_signals();
  const timespec limit{milliseconds / 1000, milliseconds % 1000 * 1'000'000L};
  const int signal = sigtimedwait(&signals, nullptr, &limit);
  return signal < 0 || signal == SIGURG ? 0 : signal;
}

void Interrupts::wake() {
  kill(getpid(), SIGURG);
}

} // namespace rehearse
