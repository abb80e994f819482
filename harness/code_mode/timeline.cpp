#include "harness/code_mode/timeline.hpp"

#include <algorithm>

namespace rehearse::code_mode {
namespace {

using HoldTime = std::chrono::duration<double>;

/// Only a faulty host is waited for this long, so it can be generous to a loaded machine.
constexpr HoldTime k_patience{5};

/// How far past a limit a host may be in noticing it.
constexpr HoldTime k_grace{1};

/// A host in a loop must not fill our memory before its time is up.
constexpr size_t k_most_host_events = 5000;

} // namespace

void Timeline::add(const Event& event) {
  const std::lock_guard lock(m_mutex);
  if (m_events.size() == k_most_host_events) return;
  if (event.kind == "request") ++m_turn;
  if (event.kind == "start") m_has_started = true;
  m_events.push_back(event);
  m_events.back().turn = m_turn;
  m_changed.notify_all();
}

void Timeline::hold(const Json& entry) {
  const auto scaled = [&](std::string_view key) {
    return HoldTime(number_or(entry, key, 0) * m_time_scale);
  };
  std::unique_lock lock(m_mutex);
  // An adapter that ignores `host` would never do what is waited for.
  if (!m_has_started) return;
  if (has_field(entry, "until")) {
    const Pattern awaited(get(entry, "until"));
    const auto is_awaited = [&](const Event& event) { return awaited.matches(event); };
    const auto may_go = [&] { return m_released || std::ranges::any_of(m_events, is_awaited); };
    if (has_field(entry, "at_most")) {
      m_changed.wait_for(lock, scaled("at_most") + k_grace, may_go);
    } else if (!m_changed.wait_for(lock, k_patience, may_go)) {
      // The host has left the script, and waiting again would only run the case out of time.
      m_released = true;
      m_changed.notify_all();
    }
  }
  if (has_field(entry, "delay"))
    m_changed.wait_for(lock, scaled("delay"), [&] { return m_released; });
}

void Timeline::release() {
  const std::lock_guard lock(m_mutex);
  m_released = true;
  m_changed.notify_all();
}

std::vector<Event> Timeline::events() const {
  const std::lock_guard lock(m_mutex);
  return m_events;
}

} // namespace rehearse::code_mode
