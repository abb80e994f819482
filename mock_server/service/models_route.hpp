#pragma once

#include "mock_server/api/catalog.hpp"
#include "mock_server/api/reply.hpp"
#include "mock_server/http/message.hpp"

namespace rehearse {

/// The Models API. Nothing if the request is not for it.
std::optional<Reply> serve_models(const Catalog& catalog, const HttpRequest& request);

} // namespace rehearse
