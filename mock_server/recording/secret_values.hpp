#pragma once

// What a label says of its value, and what a value says of itself.

#include <optional>
#include <string_view>

namespace rehearse {

enum class Evidence {
  /// It has a secret's label, but could be an ordinary word.
  possible,
  /// It has a secret's label, and is no word.
  likely,
  /// It has a known form, or a label and the look of chance.
  certain,
};

/// Each asks more of its value than the one before.
enum class Label { password, credential, cookie, vague };

/// For a name such as `DB_PASSWORD` or `exaApiKey`. Nothing if it names no secret.
std::optional<Label> label_of(std::string_view name);

/// Nothing if the value is code, a path, a common word or plainly an example.
std::optional<Evidence> weigh_value(std::string_view value, Label label);

bool looks_random(std::string_view value);

/// True for the likes of `your-key-here`.
bool is_example(std::string_view value);

} // namespace rehearse
