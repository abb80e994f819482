#include "harness/host_script/event.hpp"

#include "mock_server/util/text.hpp"

#include <fmt/format.h>

#include <array>

namespace rehearse::code_mode {
namespace {

constexpr std::array<std::string_view, 13> k_event_kinds{
    "call",    "done", "prompt", "review", "confirm", "save", "hook",
    "request", "told", "idle",   "start",  "use",     "row"};

bool fits(const Json& wanted, const Json& value) {
  if (wanted.is_string()) return holds_text(value, text_of(wanted));
  if (wanted.is_array()) {
    return std::ranges::all_of(wanted, [&](const Json& entry) { return fits(entry, value); });
  }
  if (!wanted.is_object()) return wanted == value;
  return std::ranges::all_of(fields_of(wanted), [&](const auto& field) {
    return fits(field.second, get(value, field.first));
  });
}

} // namespace

Pattern::Pattern(const Json& entry) : m_wanted(&entry) {
  for (const std::string_view kind : k_event_kinds) {
    if (!has_field(entry, kind)) continue;
    m_kind = kind;
    m_wanted = &get(entry, kind);
  }
}

size_t Pattern::count_kinds(const Json& entry) {
  return static_cast<size_t>(std::ranges::count_if(
      k_event_kinds, [&](std::string_view kind) { return has_field(entry, kind); }));
}

bool Pattern::matches(const Event& event) const {
  return event.kind == m_kind && fits(*m_wanted, event.fields);
}

std::string Pattern::describe() const {
  if (m_wanted->empty()) return fmt::format("`{}`", m_kind);
  return fmt::format("`{}` with {}", m_kind, dump(*m_wanted));
}

} // namespace rehearse::code_mode
