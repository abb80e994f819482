#pragma once

#include "mock_server/recording/recording.hpp"

#include <map>

namespace rehearse {

struct Imported {
  /// Not yet redacted.
  std::vector<Exchange> exchanges;
  /// How many exchanges were left out, by host or other cause.
  std::map<std::string, size_t> left_out;
};

/// Reads a cassette of vcrpy, Ruby VCR or go-vcr, a HAR file or a raw stream, keeping the traffic
/// to `hosts`. Throws an InputError with the name and line.
Imported import_traffic(const std::string& name, std::string bytes,
                        const std::vector<std::string>& hosts);

} // namespace rehearse
