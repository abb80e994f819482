#pragma once

#include "harness/runner/case.hpp"
#include "mock_server/http/server.hpp"

namespace rehearse {

/// The runner's one server. It routes API requests by their key, and the adapter protocol's by the
/// secret in their URL. Thread-safe.
class Switchboard {
public:
  /// Gets the part of the path after the secret, which is empty for a request of the API.
  using Listener = std::function<HttpResponse(std::string_view route, HttpRequest&)>;

  explicit Switchboard(const std::vector<std::string>& allowed_rules);

  const std::string& url() const { return m_server.url(); }
  FrontDoor& door() { return m_door; }

  /// A call that is under way keeps its own copy of `listener`, and so what that holds.
  void connect(const std::string& secret, Listener listener);
  void disconnect(const std::string& secret);

private:
  HttpResponse route(HttpRequest& request);
  Listener find(std::string_view secret);

  FrontDoor m_door;
  std::mutex m_mutex;
  std::map<std::string, Listener, std::less<>> m_listeners; // guarded by m_mutex
  HttpServer m_server;
};

} // namespace rehearse
