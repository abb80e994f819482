#include "mock_server/api/placeholder.hpp"

#include "mock_server/util/text.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace rehearse {
namespace {

struct PlaceholderType {
  std::string_view name;
  std::string_view forbidden;
  size_t longest;

  bool fits(std::string_view value) const {
    return !value.empty() && value.size() <= longest &&
           value.find_first_of(forbidden) == std::string_view::npos;
  }
};

constexpr std::string_view k_placeholder_start = "[[secret";

/// Narrowest first. Only a user's own pattern finds a value that needs the last.
constexpr std::array<PlaceholderType, 3> k_placeholder_types{{
    {"secret", " \t\r\n\"", 8192},
    {"secret-phrase", "\r\n", 256},
    {"secret-lines", "", SIZE_MAX},
}};

const PlaceholderType* placeholder_type(std::string_view name) {
  const auto* type = std::ranges::find(k_placeholder_types, name, &PlaceholderType::name);
  return type == k_placeholder_types.end() ? nullptr : type;
}

/// The one that `text` starts with, or none.
Placeholder leading_placeholder(std::string_view text) {
  const size_t colon = text.substr(0, 20).find(':');
  if (colon == std::string_view::npos) return {};
  Placeholder found{.text = {}, .type = text.substr(2, colon - 2)};
  const auto [end, error] = std::from_chars(text.begin() + colon + 1, text.end(), found.number);
  if (error != std::errc() || placeholder_type(found.type) == nullptr ||
      !std::string_view(end, text.end()).starts_with("]]"))
    return {};
  found.text = {text.begin(), end + 2};
  return found;
}

} // namespace

std::string placeholder_for(std::string_view value, size_t number) {
  const auto* type = std::find_if(k_placeholder_types.begin(), k_placeholder_types.end() - 1,
                                  [&](const auto& each) { return each.fits(value); });
  return fmt::format("[[{}:{}]]", type->name, number);
}

Placeholder first_placeholder(std::string_view text, RedactedMark mark) {
  for (size_t at = 0; (at = text.find('[', at)) != std::string_view::npos; ++at) {
    const std::string_view rest = text.substr(at);
    if (mark == RedactedMark::is_any_text && rest.starts_with(k_redacted))
      return {rest.substr(0, k_redacted.size())};
    if (!rest.starts_with(k_placeholder_start)) continue;
    if (const Placeholder found = leading_placeholder(rest); !found.text.empty()) return found;
  }
  return {};
}

std::string_view take_through(std::string_view& text, const Placeholder& found) {
  if (found.text.empty()) return std::exchange(text, {});
  const std::string_view before(text.begin(), found.text.begin());
  text.remove_prefix(before.size() + found.text.size());
  return before;
}

bool Placeholder::fits(std::string_view value) const {
  return type.empty() || placeholder_type(type)->fits(value);
}

size_t Placeholder::longest() const {
  return type.empty() ? SIZE_MAX : placeholder_type(type)->longest;
}

} // namespace rehearse
