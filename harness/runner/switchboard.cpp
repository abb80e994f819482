#include "harness/runner/switchboard.hpp"

namespace rehearse {
namespace {

/// Answers a request that has no case's key. A library may look a model up without one.
class Stranger : public Replier {
  ReplyPlan answer(LoggedExchange& exchange) override {
    if (exchange.route != Route::messages) return {};
    return {Answer::of(error_reply(401, "Send the api_key of the current case."), "refused")};
  }
  void log(std::shared_ptr<LoggedExchange> /*exchange*/) override {}
};

} // namespace

Switchboard::Switchboard(const std::vector<std::string>& allowed_rules)
    : m_door(Catalog::built_in(), allowed_rules),
      m_server("127.0.0.1", 0, [this](HttpRequest& request) { return route(request); }) {}

void Switchboard::connect(const std::string& secret, Listener listener) {
  const std::lock_guard lock(m_mutex);
  m_listeners[secret] = std::move(listener);
}

void Switchboard::disconnect(const std::string& secret) {
  const std::lock_guard lock(m_mutex);
  m_listeners.erase(secret);
}

Switchboard::Listener Switchboard::find(std::string_view secret) {
  const std::lock_guard lock(m_mutex);
  const auto found = m_listeners.find(secret);
  return found == m_listeners.end() ? Listener() : found->second;
}

HttpResponse Switchboard::route(HttpRequest& request) {
  const std::string_view path = request.path();
  const auto parts = split(path, '/');
  if (parts.size() >= 3 && (parts[0] == "_adapter" || parts[0] == "_case")) {
    const Listener listener = find(parts[1]);
    if (!listener || request.method != "POST")
      return transmit(error_reply(404, "No such adapter or case takes this request."));
    return listener(path.substr(static_cast<size_t>(parts[2].data() - path.data())), request);
  }
  if (const Listener listener = find(api_key(request.headers))) return listener("", request);
  Stranger stranger;
  return m_door.handle(std::move(request), stranger);
}

} // namespace rehearse
