#include "mock_server/replay/form.hpp"

#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

uint64_t part_hash(std::string_view part) {
  static const RE2 field_name(R"((?i);\s*name="?([^";\r]*))", RE2::Latin1);
  static const RE2 file_name(R"((?i);\s*filename="?([^";\r]*))", RE2::Latin1);
  const size_t head_size = std::min(part.find("\r\n\r\n"), part.size());
  uint64_t hash = hash_bytes(part.substr(head_size));
  for (const RE2* pattern : {&field_name, &file_name}) {
    std::string name;
    RE2::PartialMatch({part.data(), head_size}, *pattern, &name);
    hash = mix(hash, hash_bytes(name));
  }
  return hash;
}

} // namespace

std::optional<uint64_t> form_hash(std::string_view body) {
  constexpr size_t longest_first_line = 80;
  const size_t line_size = body.substr(0, longest_first_line).find("\r\n");
  if (!body.starts_with("--") || line_size == std::string_view::npos) return std::nullopt;
  const std::string boundary = concat({"\r\n", body.substr(0, line_size)});
  uint64_t hash = 0;
  for (body.remove_prefix(line_size); !body.starts_with("--");) {
    const size_t end = body.find(boundary);
    if (end == std::string_view::npos) return std::nullopt;
    hash += part_hash(body.substr(0, end));
    body.remove_prefix(end + boundary.size());
  }
  return hash;
}

} // namespace rehearse
