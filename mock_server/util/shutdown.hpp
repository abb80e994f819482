#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace rehearse {

/// Lets threads sleep in a way that does not hold up the end of the program.
class Shutdown {
public:
  void begin() {
    const std::lock_guard lock(m_mutex);
    m_begun = true;
    m_changed.notify_all();
  }

  /// False if the shutdown began first.
  bool sleep_until(std::chrono::steady_clock::time_point time) {
    std::unique_lock lock(m_mutex);
    return !m_changed.wait_until(lock, time, [&] { return m_begun; });
  }

private:
  std::mutex m_mutex;
  std::condition_variable m_changed;
  bool m_begun = false; // guarded by m_mutex
};

} // namespace rehearse
