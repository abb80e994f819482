#pragma once

#include "mock_server/http/connection.hpp"

#include <set>

namespace rehearse {

/// cpp-httplib's server, on connections of ours.
class ConnectionServer final : public httplib::Server {
public:
  /// Every request gets this path, since routes are slow regular expressions. Its target is kept.
  static constexpr const char* k_only_route = "/";

  /// The connection that this thread serves, which cpp-httplib does not pass to a handler.
  static inline thread_local Connection* current = nullptr;

  /// Also those that are yet to be accepted.
  void break_connections() {
    const std::lock_guard lock(m_mutex);
    m_is_ending = true;
    for (const int socket : m_sockets) ::shutdown(socket, SHUT_RDWR);
  }

private:
  bool process_and_close_socket(int socket) override {
    std::unique_lock lock(m_mutex);
    m_sockets.insert(socket);
    bool is_over = m_is_ending;
    lock.unlock();
    Connection connection(socket);
    current = &connection;
    while (!is_over && connection.read_head() && answer_next(connection, is_over)) {
    }
    lock.lock();
    m_sockets.erase(socket);
    return close(socket) == 0;
  }

  /// Newer versions take the addresses too.
  bool answer_next(auto& connection, bool& is_over) {
    const auto route = [](httplib::Request& request) { request.path = k_only_route; };
    if constexpr (requires { process_request(connection, false, is_over, route); }) {
      return process_request(connection, false, is_over, route);
    } else {
      return process_request(connection, {}, 0, {}, 0, false, is_over, route);
    }
  }

  std::mutex m_mutex;
  std::set<int> m_sockets;  // guarded by m_mutex
  bool m_is_ending = false; // guarded by m_mutex
};

} // namespace rehearse
