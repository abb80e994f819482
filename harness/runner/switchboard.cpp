#include "harness/runner/switchboard.hpp"

#include "mock_server/replay/generator.hpp"
#include "mock_server/rules/review.hpp"
#include "mock_server/service/models_route.hpp"
#include "mock_server/service/transmit.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {

Switchboard::Switchboard(const std::vector<std::string>& allowed_rules)
    : m_gate(Catalog::built_in(), allowed_rules),
      m_server("127.0.0.1", 0, [this](HttpRequest& request) { return route(request); }) {}

void Switchboard::connect(const std::string& secret, Line line) {
  const std::lock_guard lock(m_mutex);
  m_lines[secret] = std::move(line);
}

void Switchboard::disconnect(const std::string& secret) {
  const std::lock_guard lock(m_mutex);
  m_lines.erase(secret);
}

Switchboard::Line Switchboard::find(std::string_view secret) {
  const std::lock_guard lock(m_mutex);
  const auto found = m_lines.find(secret);
  return found == m_lines.end() ? Line() : found->second;
}

HttpResponse Switchboard::route(const HttpRequest& request) {
  const std::string_view path = request.path();
  const auto parts = split(path, '/');
  if (parts.size() >= 3 && (parts[0] == "_adapter" || parts[0] == "_case")) {
    const Line line = find(parts[1]);
    if (!line || request.method != "POST")
      return transmit(error_reply(404, "No such adapter or case takes this request."));
    return line(path.substr(static_cast<size_t>(parts[2].data() - path.data())), request);
  }
  const auto endpoint = endpoint_at(request.method, path);
  if (endpoint == Endpoint::messages) {
    const Line line = find(api_key(request.headers));
    return line ? line("messages", request)
                : transmit(error_reply(401, "Send the api_key of the current case."));
  }
  // A library may look a model up, or count tokens, on its way. Neither is a turn.
  if (endpoint) {
    const Admission admission = m_gate.admit(request.headers, request.body, *endpoint);
    return transmit(admission.refusal() != nullptr ? refusal_reply(*admission.refusal())
                                                   : token_count_reply(*admission.request));
  }
  if (auto reply = serve_models(m_gate.catalog(), request)) return transmit(*reply);
  const Finding unknown = route_is_unknown(request.method, path);
  return transmit(error_reply(404, fmt::format("{}: {}", unknown.message, unknown.hint)));
}

} // namespace rehearse
