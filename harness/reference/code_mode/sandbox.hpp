#pragma once

#include "harness/reference/code_mode/call.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace rehearse::code_mode {

/// One piece of JavaScript in a QuickJS runtime of its own. No native function is exposed: the code
/// can only queue calls, which the owner takes, carries out and answers. Use it from one thread.
class Sandbox {
public:
  struct QueuedCall {
    size_t id;
    Call call;
  };

  /// Runs `code` up to its first wait. `must_stop` is polled while JavaScript runs.
  Sandbox(const std::string& code, std::function<bool()> must_stop);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  /// Runs until the code has ended, must stop, or needs an answer.
  void resume();

  std::optional<QueuedCall> take_call();
  void answer(size_t id, const Output& output);

  /// The last expression's value or the error, once there is one.
  const std::optional<Output>& output() const;

  /// The error for code that has no output, and no call left to wait for.
  Output explain_standstill() const;

private:
  struct Engine;
  std::unique_ptr<Engine> m_engine;
};

} // namespace rehearse::code_mode
