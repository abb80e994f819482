#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <optional>

namespace rehearse::code_mode {

using Seconds = std::chrono::duration<double>;

/// Threads that may outlast whoever wanted their result. Thread-safe.
class Tasks {
public:
  void start(std::function<void()> work);

  /// Waits for every task, and for those that they start.
  void join();

  /// What `work` gives or throws, or nothing if it takes longer than `limit`. It then runs on.
  template <typename Result>
  std::optional<Result> within(Seconds limit, std::function<Result()> work) {
    auto task = std::make_shared<std::packaged_task<Result()>>(std::move(work));
    auto result = task->get_future();
    start([task] { (*task)(); });
    if (result.wait_for(limit) != std::future_status::ready) return std::nullopt;
    return result.get();
  }

private:
  std::mutex m_mutex;
  /// Guarded by `m_mutex`.
  std::list<std::future<void>> m_tasks;
};

} // namespace rehearse::code_mode
