#pragma once

#include "mock_server/util/json.hpp"

#include <chrono>

namespace rehearse::code_mode {

/// Something that a host did. docs/code-mode.md lists the kinds and their fields.
struct Event {
  std::string kind;
  Json fields;
  std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now();
  /// How many requests had come by then.
  size_t turn = 0;
};

/// The part of a scenario's entry that picks events: the key that names a kind, and its value.
class Pattern {
public:
  /// `entry` must outlive this. If it names no kind, nothing matches.
  explicit Pattern(const Json& entry);

  /// How many kinds `entry` names. A valid one names one.
  static size_t count_kinds(const Json& entry);

  bool matches(const Event& event) const;
  std::string_view kind() const { return m_kind; }
  std::string describe() const;

private:
  std::string_view m_kind;
  const Json* m_wanted;
};

} // namespace rehearse::code_mode
