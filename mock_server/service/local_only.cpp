#include "mock_server/service/local_only.hpp"

#include <re2/re2.h>

namespace rehearse {

std::string_view why_not_local(const HttpRequest& request) {
  static const RE2 loopback_peer(R"((::ffff:)?127\.[\d.]+|::1)");
  static const RE2 loopback_host(R"((?i)(localhost|127(\.\d+){3}|\[::1\])(:\d+)?)");
  const Headers& headers = request.headers;
  if (!RE2::FullMatch(request.peer, loopback_peer)) return "it answers on loopback only";
  for (const char* name :
       {"forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via"}) {
    if (!header(headers, name).empty()) return "it does not answer through a proxy";
  }
  // A page whose own name resolves to loopback would otherwise count as the same origin.
  const std::string host(header(headers, "host"));
  if (!RE2::FullMatch(host, loopback_host)) return "it answers as localhost or 127.0.0.1 only";
  const std::string_view origin = header(headers, "origin");
  const std::string_view site = header(headers, "sec-fetch-site");
  const bool opens_page = request.method == "GET" && request.path() == "/_rehearse/";
  if ((!origin.empty() && origin != "http://" + host) ||
      (!opens_page && (site == "cross-site" || site == "same-site"))) {
    return "it does not answer pages of another origin";
  }
  return {};
}

} // namespace rehearse
