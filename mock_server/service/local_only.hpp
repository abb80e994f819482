#pragma once

#include "mock_server/http/message.hpp"

namespace rehearse {

/// Why a request may not use the journal, the page or the stub API; empty if it may. It must come
/// from this machine, by a loopback name, through no proxy, and from no other web origin.
std::string_view why_not_local(const HttpRequest& request);

} // namespace rehearse
