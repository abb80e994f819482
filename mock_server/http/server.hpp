#pragma once

#include "mock_server/http/message.hpp"

#include <memory>

namespace rehearse {

/// The API's limit for a body, decoded. A batch may be twice that.
constexpr size_t k_max_body_bytes = size_t{128} << 20U;

/// An HTTP server with a thread for each connection, so that a handler may block.
class HttpServer {
public:
  /// It may take the request over. What it throws is logged, and answered with a 500.
  using Handler = std::function<HttpResponse(HttpRequest&)>;

  /// Listens at once; port 0 takes a free one. Throws InputError if it cannot.
  HttpServer(const std::string& host, int port, Handler handler);

  /// Breaks all connections, and waits for their handlers to return.
  ~HttpServer();

  /// `http://host:port`
  const std::string& url() const;

private:
  class Impl;
  std::unique_ptr<Impl> m_impl;
};

} // namespace rehearse
