#pragma once

#include "harness/runner/case.hpp"
#include "mock_server/http/server.hpp"

namespace rehearse {

/// The runner's one server. It routes API requests by their key, and the adapter protocol's by the
/// secret in their URL. Thread-safe.
class Switchboard {
public:
  /// Gets the last part of the path, or `messages` for the API.
  using Line = std::function<HttpResponse(std::string_view route, const HttpRequest&)>;

  explicit Switchboard(const std::vector<std::string>& allowed_rules);

  const std::string& url() const { return m_server.url(); }
  Gate& gate() { return m_gate; }

  /// A call that is under way keeps its own copy of `line`, and so what that holds.
  void connect(const std::string& secret, Line line);
  void disconnect(const std::string& secret);

private:
  HttpResponse route(const HttpRequest& request);
  Line find(std::string_view secret);

  Gate m_gate;
  std::mutex m_mutex;
  std::map<std::string, Line, std::less<>> m_lines; // guarded by m_mutex
  HttpServer m_server;
};

} // namespace rehearse
