#include "mock_server/service/local_only.hpp"
#include "mock_server/service/mock_service.hpp"
#include "mock_server/service/paging.hpp"
#include "mock_server/util/error.hpp"

namespace rehearse {
namespace {

HttpResponse page_file(const std::string& name, const std::string& type) {
  return {
      200,
      {{"content-type", type + "; charset=utf-8"},
       {"content-security-policy", "default-src 'self'; img-src data:; frame-ancestors 'none'"}},
      std::string(find_embedded("mock_server/service/page/" + name)->content)};
}

} // namespace

HttpResponse MockService::handle_own_route(const HttpRequest& request) {
  if (const auto reason = why_not_local(request); !reason.empty()) {
    return transmit(error_reply(403, fmt::format("/_rehearse/ is private: {}.", reason)));
  }
  const std::string route = fmt::format("{} {}", request.method, request.path());
  if (route == "GET /_rehearse") return {308, {{"location", "/_rehearse/"}}};
  if (route == "GET /_rehearse/") return page_file("index.html", "text/html");
  if (route == "GET /_rehearse/page.js") return page_file("page.js", "text/javascript");
  if (route == "GET /_rehearse/page.css") return page_file("page.css", "text/css");
  if (route == "GET /_rehearse/journal") {
    const std::string after(query_value(request.target, "after"));
    return json_response(dump(m_journal.list(std::strtoull(after.c_str(), nullptr, 10))));
  }
  if (route == "POST /_rehearse/reset") {
    reset();
    return json_response("{}");
  }
  if (route != "POST /_rehearse/stubs") {
    return transmit(error_reply(
        404, "The routes below /_rehearse/ are GET journal, POST reset and POST stubs."));
  }
  try {
    m_responder.add_stub(read_stub(DataFile("added-stub.json", request.body)));
    return json_response("{}", 201);
  } catch (const InputError& error) {
    return transmit(error_reply(400, error.what()));
  }
}

} // namespace rehearse
