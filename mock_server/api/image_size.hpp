#pragma once

#include <cstdint>
#include <string_view>

namespace rehearse {

struct ImageSize {
  uint32_t width = 0;
  uint32_t height = 0;
};

/// From the first bytes of a PNG or JPEG file. Zero if they do not tell.
ImageSize image_size(std::string_view base64);

} // namespace rehearse
