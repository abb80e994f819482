#pragma once

#include "harness/checks/log.hpp"

namespace rehearse {

/// A log as the `transcript` of a report: its events in order, up to a limit.
class Transcript {
public:
  explicit Transcript(const Log& log);

  Json::array_t events;

  /// Nothing if the place is not among the events.
  std::optional<size_t> index_of(LogPlace place) const;

private:
  void add(LogPlace place, Json event);
  void add_exchange(const LogEntry& entry, size_t index);

  std::vector<LogPlace> m_places;
};

} // namespace rehearse
