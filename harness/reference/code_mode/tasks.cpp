#include "harness/reference/code_mode/tasks.hpp"

namespace rehearse::code_mode {

void Tasks::start(std::function<void()> work) {
  const std::lock_guard lock(m_mutex);
  m_tasks.remove_if([](const std::future<void>& task) {
    return task.wait_for(Seconds(0)) == std::future_status::ready;
  });
  m_tasks.push_back(std::async(std::launch::async, std::move(work)));
}

void Tasks::join() {
  for (;;) {
    // Declared before the lock, so that its futures wait for their threads after the unlock.
    std::list<std::future<void>> batch;
    const std::lock_guard lock(m_mutex);
    if (m_tasks.empty()) return;
    batch.swap(m_tasks);
  }
}

} // namespace rehearse::code_mode
