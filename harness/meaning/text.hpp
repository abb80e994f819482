#pragma once

#include "mock_server/util/json.hpp"

namespace rehearse {

/// How text that was sent on stands to the blocks that it came from. Where blocks end does not
/// count, and a blank one may be left out, or stand for no text.
enum class TextFit {
  same,
  /// There is more white space where two blocks met.
  separated,
  /// The white space at the end of a block differs in some other way.
  trimmed,
  other,
};

TextFit fit_text(const std::vector<std::string_view>& blocks, std::string_view sent);

/// The text of each text block of a list.
std::vector<std::string_view> texts_in(const Json& blocks);
std::string joined_text(const Json& blocks);

std::string without_white_space(std::string_view text);

/// `white space changed` or `text changed`, for two texts that differ.
std::string name_text_change(std::string_view expected, std::string_view actual);

/// Only the letters and digits, in lower case.
std::string letters_of(std::string_view text);

} // namespace rehearse
