#include "harness/meaning/text.hpp"

#include "mock_server/util/text.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

bool is_blank(std::string_view text) {
  return trim(text).empty();
}

/// Takes a block's text from the start of what was sent.
TextFit take_block(std::string_view block, std::string_view& rest, bool is_first) {
  if (rest.starts_with(block)) {
    rest.remove_prefix(block.size());
    return TextFit::same;
  }
  if (is_blank(block)) return TextFit::same;
  if (const size_t at = rest.find(block);
      at != std::string_view::npos && is_blank(rest.substr(0, at))) {
    rest.remove_prefix(at + block.size());
    return is_first ? TextFit::trimmed : TextFit::separated;
  }
  const size_t at = rest.find(trim(block));
  if (at == std::string_view::npos || !is_blank(rest.substr(0, at))) return TextFit::other;
  rest.remove_prefix(at + trim(block).size());
  return TextFit::trimmed;
}

} // namespace

TextFit fit_text(const std::vector<std::string_view>& blocks, std::string_view sent) {
  TextFit fit = TextFit::same;
  for (size_t i = 0; i < blocks.size() && fit != TextFit::other; ++i)
    fit = std::max(fit, take_block(blocks[i], sent, i == 0));
  if (sent.empty() || (blocks.empty() && is_blank(sent))) return fit;
  return std::max(fit, is_blank(sent) ? TextFit::trimmed : TextFit::other);
}

std::vector<std::string_view> texts_in(const Json& blocks) {
  std::vector<std::string_view> texts;
  for (const Json& block : items_of(blocks)) {
    if (text_of(block, "type") == "text") texts.push_back(text_of(block, "text"));
  }
  return texts;
}

std::string joined_text(const Json& blocks) {
  std::string joined;
  for (const auto text : texts_in(blocks)) joined += text;
  return joined;
}

std::string without_white_space(std::string_view text) {
  static const RE2 spaces(R"([\s\v\pZ\x{85}]+)");
  std::string kept(text);
  RE2::GlobalReplace(&kept, spaces, "");
  return kept;
}

std::string name_text_change(std::string_view expected, std::string_view actual) {
  return without_white_space(expected) == without_white_space(actual) ? "white space changed"
                                                                      : "text changed";
}

std::string letters_of(std::string_view text) {
  std::string letters = lower(text);
  std::erase_if(letters, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  return letters;
}

} // namespace rehearse
