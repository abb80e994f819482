#pragma once

#include "mock_server/replay/stub.hpp"

namespace rehearse {

/// The stubs of a stub file, or a scenario's turns as stubs that match its conversation. Throws
/// InputError.
std::vector<Stub> read_stubs_or_scenario(const DataFile& file);

bool is_scenario(const DataFile& file);

} // namespace rehearse
