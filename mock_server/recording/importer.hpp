#pragma once

#include "mock_server/recording/recording.hpp"
#include "mock_server/util/error.hpp"

#include <map>

namespace rehearse {

struct Imported {
  /// Not yet redacted.
  std::vector<Exchange> exchanges;
  /// How many exchanges were left out, by host or other cause.
  std::map<std::string, size_t> left_out;
  /// Says so if some can never be replayed.
  std::string warning = {};
};

/// The file is of some other kind.
struct NotTraffic : InputError {
  explicit NotTraffic(std::string_view name)
      : InputError("{}:1: not a cassette of vcrpy, Ruby VCR or go-vcr, a HAR file or a stream",
                   name) {}
};

/// Reads a cassette of vcrpy, Ruby VCR or go-vcr, a HAR file or a raw stream, keeping the traffic
/// to `hosts`. Throws an InputError with the name and line.
Imported import_traffic(const std::string& name, std::string bytes,
                        const std::vector<std::string>& hosts);

} // namespace rehearse
