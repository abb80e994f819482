#pragma once

#include "mock_server/api/catalog.hpp"
#include "mock_server/api/reply.hpp"
#include "mock_server/http/message.hpp"

namespace rehearse {

/// For a request on `Route::models`.
Reply serve_models(const Catalog& catalog, const HttpRequest& request);

} // namespace rehearse
