#pragma once

#include "mock_server/api/request.hpp"

namespace rehearse {

/// What an application gives a library to send, in canonical form.
struct Declaration {
  struct Marker {
    /// `system` or `messages`.
    std::string part;
    std::string lifetime;
    /// The end of the text that it stands behind, or else the block's fingerprint.
    std::string anchor;
  };

  Declaration() = default;
  explicit Declaration(const Request& request);

  Json settings;
  Json::array_t tools;
  Json system;
  Json::array_t messages;
  std::vector<Marker> markers;
};

/// The cache markers on blocks, in order.
std::vector<Declaration::Marker> markers_in(const Request& request);

} // namespace rehearse
