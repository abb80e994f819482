#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace rehearse {

/// Of the name, file name and content of each part of a `multipart/form-data` body. The boundary,
/// the order of the parts and their other headers do not count. Nothing if it is no such body.
std::optional<uint64_t> form_hash(std::string_view body);

} // namespace rehearse
