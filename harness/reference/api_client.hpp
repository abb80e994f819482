#pragma once

#include "mock_server/api/message_reader.hpp"
#include "mock_server/http/client.hpp"

namespace rehearse {

/// The built-in client's way to the Messages API, for one case.
class ApiClient {
public:
  struct Response {
    ReadMessage read;
    /// 0 if there was no answer.
    int status = 0;

    /// As the adapter protocol reports it.
    Json outcome() const;
  };

  /// `offer` is the case. `connection` leads to its `base_url`.
  ApiClient(const Json& offer, HttpClient& connection) : m_offer(offer), m_connection(connection) {}

  /// Retries as the official SDKs do, but never once a stream has begun.
  Response send(const Json& request);

private:
  Response attempt(const HttpRequest& request, Headers& answer_headers);

  const Json& m_offer;
  HttpClient& m_connection;
};

} // namespace rehearse
