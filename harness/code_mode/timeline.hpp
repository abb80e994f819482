#pragma once

#include "harness/host_script/event.hpp"

#include <condition_variable>
#include <mutex>

namespace rehearse::code_mode {

/// The events of one case, and the answers that wait for them. Thread-safe.
class Timeline {
public:
  explicit Timeline(double time_scale) : m_time_scale(time_scale) {}

  void add(const Event& event);

  /// Waits as the `until`, `at_most` and `delay` of a scenario's entry say.
  void hold(const Json& entry);

  /// Ends every hold, now and later.
  void release();

  std::vector<Event> events() const;

private:
  const double m_time_scale;
  mutable std::mutex m_mutex;
  std::condition_variable m_changed;
  /// These are guarded by `m_mutex`.
  std::vector<Event> m_events;
  size_t m_turn = 0;
  bool m_has_started = false;
  bool m_released = false;
};

} // namespace rehearse::code_mode
