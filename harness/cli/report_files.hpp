#pragma once

#include "harness/cli/command_line.hpp"
#include "mock_server/util/json.hpp"

namespace rehearse {

/// The files that `run` and `report` can write.
struct ReportFiles {
  std::string json;
  std::string junit;
  std::string html;
  std::string markdown;

  void add_options(CLI::App& command);
  void write(const Json::array_t& reports) const;
};

} // namespace rehearse
