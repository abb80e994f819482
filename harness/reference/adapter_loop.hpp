#pragma once

#include <string>

namespace rehearse {

/// The built-in client. It speaks the adapter protocol at `runner_url` like any other, until it is
/// told to exit. Throws InputError if the runner goes away.
void run_built_in_adapter(const std::string& runner_url, const std::string& version);

} // namespace rehearse
