#include "mock_server/api/image_size.hpp"

#include "mock_server/util/text.hpp"

namespace rehearse {

ImageSize image_size(std::string_view base64) {
  const bool is_png = base64.starts_with("iVBORw0KGgo");
  if (!is_png && !base64.starts_with("/9j/")) return {};
  const std::string bytes = from_base64(base64.substr(0, is_png ? 32 : 8192)).value_or("");
  const auto number = [&](size_t at, size_t size) {
    uint32_t value = 0;
    for (const char byte : bytes.substr(std::min(at, bytes.size()), size)) {
      value = value << 8U | static_cast<uint8_t>(byte);
    }
    return value;
  };
  if (is_png) return {number(16, 4), number(20, 4)};
  for (size_t at = 2; at + 9 <= bytes.size(); at += 2 + number(at + 2, 2)) {
    const uint32_t marker = number(at, 2);
    if (marker >= 0xFFC0 && marker <= 0xFFC2) return {number(at + 7, 2), number(at + 5, 2)};
  }
  return {};
}

} // namespace rehearse
