#include "harness/reference/api_client.hpp"

#include <thread>

namespace rehearse {
namespace {

std::chrono::duration<double, std::milli> retry_delay(const Headers& headers, int attempt) {
  if (const auto asked = retry_wait(headers); asked.count() > 0) return asked;
  return std::chrono::milliseconds(10 << std::min(attempt, 8));
}

} // namespace

Json ApiClient::Response::outcome() const {
  if (!read.failed()) {
    return {{"outcome", "completed"},
            {"text", read.text()},
            {"stop_reason", get(read.message, "stop_reason")},
            {"stop_sequence", get(read.message, "stop_sequence")},
            {"stop_details", get(read.message, "stop_details")},
            {"usage", get(read.message, "usage")}};
  }
  Json error{{"type", get(read.error, "type")},
             {"message", text_or(read.error, "message", "no whole message came")}};
  if (status >= 400) error["status"] = status;
  return {{"outcome", "error"}, {"error", std::move(error)}};
}

ApiClient::Response ApiClient::attempt(const HttpRequest& request, Headers& answer_headers) {
  Reply reply{0};
  const std::string error = m_connection.send(
      request,
      [&](int status, Headers headers) {
        reply = {status, std::move(headers)};
      },
      [&](std::string_view chunk) {
        reply.add_bytes(chunk);
        return true;
      });
  answer_headers = reply.headers;
  Response response{read_reply(reply), reply.status};
  response.read.complete &= response.read.problems.empty();
  if (!error.empty() && !response.read.complete) response.read.error = {{"message", error}};
  return response;
}

ApiClient::Response ApiClient::send(const Json& request) {
  HttpRequest http{"POST",
                   "/v1/messages",
                   {{"x-api-key", text_or(m_offer, "api_key")},
                    {"anthropic-version", "2023-06-01"},
                    {"content-type", "application/json"}},
                   dump(request)};
  std::string betas = has_field(request, "thread") ? ",message-threads-2026-08-12" : "";
  for (const auto& beta : strings_of(get(m_offer, "betas"))) betas += "," + beta;
  if (!betas.empty()) http.headers.emplace_back("anthropic-beta", betas.substr(1));
  for (int retries = 0;; ++retries) {
    Headers headers;
    Response response = attempt(http, headers);
    if (response.status == 200 || retries >= number_or(m_offer, "max_retries", 0) ||
        !should_retry(response.status, headers)) {
      return response;
    }
    std::this_thread::sleep_for(retry_delay(headers, retries));
  }
}

} // namespace rehearse
