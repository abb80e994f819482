#pragma once

#include "harness/scenario/scenario.hpp"

namespace rehearse {

struct Selection {
  /// Files or folders, in place of the built-in scenarios.
  std::vector<std::string> paths = {};
  /// Globs of ids. A folder's name selects all in it.
  std::vector<std::string> filters = {};
  /// From 1.
  size_t shard = 1;
  size_t shards = 1;
};

struct Suite {
  /// The selected ones, in the order of their ids.
  std::vector<Scenario> scenarios;
  /// Before filters and shards.
  std::vector<std::string> all_ids;
};

/// Throws InputError for a malformed scenario, and if a filter selects nothing.
Suite load_suite(const Selection& selection);

} // namespace rehearse
