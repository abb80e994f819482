#pragma once

// A placeholder stands in a recording where a secret was. On replay it matches a value of its own
// shape in the request, and that value goes back into the reply.

#include <map>
#include <string>
#include <string_view>

namespace rehearse {

/// Stands for a secret in logs and the journal, and for any text in a recorded request that is not
/// marked as literal.
constexpr std::string_view k_redacted = "[REDACTED]";

enum class RedactedMark { is_text, is_any_text };

/// Such as `[[secret:1]]`. Its type is the narrowest that fits the value.
std::string placeholder_for(std::string_view value, size_t number);

struct Placeholder {
  /// A part of the text that was searched. Empty if that has none.
  std::string_view text;
  std::string_view type = {};
  size_t number = 0;
};

Placeholder first_placeholder(std::string_view text, RedactedMark mark = RedactedMark::is_text);

inline bool holds_placeholder(std::string_view text, RedactedMark mark) {
  return !first_placeholder(text, mark).text.empty();
}

/// The values that placeholders have in one request.
class Bindings {
public:
  explicit Bindings(RedactedMark mark) : m_mark(mark) {}

  /// True if `sent` is `recorded` with a fitting value for each placeholder. Keeps those values.
  bool match(std::string_view recorded, std::string_view sent);

  /// Puts in the values that are known, and says whether there were any.
  bool fill(std::string& text) const;

  bool is_empty() const { return m_values.empty(); }

private:
  RedactedMark m_mark;
  std::map<std::string, std::string, std::less<>> m_values;
};

} // namespace rehearse
