#include "harness/scenario/declaration.hpp"

#include "mock_server/api/canonical.hpp"
#include "mock_server/replay/cache_prefix.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {

Declaration::Declaration(const Request& request)
    : settings(declared_settings(request)), system(canonical_json(request.system)),
      messages(canonical_json(request.turns)), markers(markers_in(request)) {
  for (const Tool& tool : request.tools) tools.push_back(declared_json(tool));
}

std::vector<Declaration::Marker> markers_in(const Request& request) {
  constexpr size_t anchor_bytes = 8;
  std::vector<Declaration::Marker> markers;
  for (const auto* blocks : {&request.system, &request.blocks}) {
    for (const Block& block : *blocks) {
      const Value marker = marker_of(block);
      if (!marker) continue;
      const std::string_view text = trim(block.text);
      markers.push_back({.part = blocks == &request.system ? "system" : "messages",
                         .lifetime = std::string(marker["ttl"] ? marker["ttl"].text() : "5m"),
                         .anchor = text.empty()
                                       ? std::to_string(block.fingerprint().hash)
                                       : std::string(text.substr(
                                             text.size() - std::min(text.size(), anchor_bytes)))});
    }
  }
  return markers;
}

} // namespace rehearse
