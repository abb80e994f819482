#include "mock_server/api/reply.hpp"

#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {

void Reply::set_bytes(std::string bytes) {
  body.clear();
  events = {};
  if (is_stream()) {
    events = EventList(std::move(bytes));
  } else {
    body = std::move(bytes);
  }
}

void Reply::add_bytes(std::string_view bytes) {
  if (is_stream()) {
    events.feed(bytes);
  } else {
    body += bytes;
  }
}

Reply json_reply(std::string body, int status) {
  return {status, {{"content-type", "application/json"}}, std::move(body)};
}

Reply stream_reply(EventList events) {
  static const Headers headers{{"content-type", std::string(k_stream_content_type)},
                               {"cache-control", "no-cache"}};
  return {.headers = headers, .events = std::move(events)};
}

std::string_view error_type(int status) {
  switch (status) {
  case 401: return "authentication_error";
  case 402: return "billing_error";
  case 403: return "permission_error";
  case 404: return "not_found_error";
  case 409: return "conflict_error";
  case 413: return "request_too_large";
  case 429: return "rate_limit_error";
  case 504: return "timeout_error";
  case 529: return "overloaded_error";
  default: return status < 500 ? "invalid_request_error" : "api_error";
  }
}

bool should_retry(int status, const Headers& headers) {
  if (const auto advice = header(headers, "x-should-retry"); !advice.empty())
    return advice == "true";
  return status == 0 || status == 408 || status == 409 || status == 429 || status >= 500;
}

std::chrono::duration<double, std::milli> retry_wait(const Headers& headers) {
  const auto number = [&](const char* name) {
    return std::max(0.0, std::strtod(std::string(header(headers, name)).c_str(), nullptr));
  };
  const double fine = number("retry-after-ms");
  const double coarse = 1000 * number("retry-after");
  return std::chrono::duration<double, std::milli>(fine > 0 && coarse > 0 ? std::min(fine, coarse)
                                                                          : fine + coarse);
}

Json error_json(int status, std::string_view message, const Json& details, std::string_view type) {
  if (message.empty()) {
    message = status == 529   ? "Overloaded"
              : status == 429 ? "This request would exceed the rate limit for your organization."
              : status >= 500 ? "Internal server error"
                              : "The request was refused.";
  }
  Json error{{"type", type.empty() ? error_type(status) : type}, {"message", message}};
  if (!details.is_null()) error["details"] = details;
  return {{"type", "error"}, {"error", std::move(error)}};
}

Reply error_reply(int status, std::string_view message, const Json& details,
                  std::string_view type) {
  Json envelope = error_json(status, message, details, type);
  const std::string id = make_id("req_", mix(hash_bytes(message), static_cast<uint64_t>(status)));
  envelope["request_id"] = id;
  Reply reply = json_reply(dump(envelope), status);
  reply.headers.emplace_back("request-id", id);
  return reply;
}

const Reply& threads_unsupported_reply() {
  static const Reply reply =
      error_reply(400, "This request cannot use a thread. Send the whole conversation.",
                  {{"error_code", "thread_unsupported_request"}});
  return reply;
}

std::string make_id(std::string_view prefix, uint64_t seed) {
  constexpr std::string_view base58 = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
  std::array<char, 22> letters{};
  Random random(seed);
  uint64_t digits = 0;
  for (size_t i = 0; i < letters.size(); ++i, digits /= base58.size()) {
    if (i % 10 == 0) digits = random.next();
    letters[i] = base58[digits % base58.size()];
  }
  return concat({prefix, "01", {letters.data(), letters.size()}});
}

} // namespace rehearse
