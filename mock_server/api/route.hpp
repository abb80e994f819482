#pragma once

#include "mock_server/api/request.hpp"

namespace rehearse {

enum class Route { messages, count_tokens, models, batches, unknown };

constexpr std::string_view k_batches_path = "/v1/messages/batches";

/// The API's routes, for every command that serves or reads them.
inline Route route_at(std::string_view method, std::string_view path) {
  const auto is_below = [&](std::string_view root) {
    return path.starts_with(root) && (path.size() == root.size() || path[root.size()] == '/');
  };
  if (method == "POST" && path == "/v1/messages") return Route::messages;
  if (method == "POST" && path == "/v1/messages/count_tokens") return Route::count_tokens;
  if (method == "GET" && is_below("/v1/models")) return Route::models;
  return is_below(k_batches_path) ? Route::batches : Route::unknown;
}

/// Nothing for a route that takes no conversation.
inline std::optional<Endpoint> endpoint_of(Route route) {
  if (route == Route::messages) return Endpoint::messages;
  if (route == Route::count_tokens) return Endpoint::count_tokens;
  return std::nullopt;
}

inline std::optional<Endpoint> endpoint_at(std::string_view method, std::string_view path) {
  return endpoint_of(route_at(method, path));
}

} // namespace rehearse
