#include "mock_server/http/head.hpp"

namespace rehearse {
namespace {

bool frames_message(std::string_view name, std::string_view value) {
  return name == "content-length" || name == "transfer-encoding" || name == "connection" ||
         name == "expect" || (name == "content-encoding" && value != "identity");
}

bool is_name_letter(char letter) {
  return letter > ' ' && letter <= '~';
}

bool is_control(char letter) {
  return (letter >= 0 && letter < ' ' && letter != '\t') || letter == '\x7f';
}

} // namespace

std::optional<Head> Head::parse(std::string_view text) {
  const auto take_line = [&] {
    const std::string_view line = text.substr(0, text.find('\n') + 1);
    text.remove_prefix(line.size());
    return line;
  };
  Head head;
  head.headers.reserve(8);
  head.framing.reserve(256);
  head.framing = take_line();
  for (std::string_view line = take_line(); line != "\r\n"; line = take_line()) {
    const size_t colon = line.find(':');
    if (colon == 0 || colon == std::string_view::npos || !line.ends_with("\r\n"))
      return std::nullopt;
    const std::string_view name = line.substr(0, colon);
    const std::string_view value = trim(line.substr(colon + 1));
    if (!std::ranges::all_of(name, is_name_letter) || std::ranges::any_of(value, is_control))
      return std::nullopt;
    if (frames_message(head.headers.emplace_back(lower(name), value).first, value))
      head.framing += line;
  }
  head.framing += "\r\n";
  return head;
}

} // namespace rehearse
