#pragma once

#include "mock_server/util/process.hpp"

namespace rehearse {

/// Our environment, with requests sent to `base_url` and past any proxy.
Environment redirected_environment(const std::string& base_url);

/// The same, with a dummy key and nothing that holds the user's own, or leads to a real provider.
Environment mock_environment(const std::string& base_url);

} // namespace rehearse
