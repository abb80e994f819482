#include <httplib.h>

#include <cstdlib>
#include <iostream>

int main() {
  const char* url = std::getenv("ANTHROPIC_BASE_URL");
  const char* key = std::getenv("ANTHROPIC_API_KEY");
  if (!url || !key) {
    std::cerr << "run this under `rehearse exec`\n";
    return EXIT_FAILURE;
  }
  const char* request = R"({"model": "claude-opus-5", "max_tokens": 1024,
                            "messages": [{"role": "user", "content": "Hello"}]})";
  const httplib::Headers headers{{"x-api-key", key}, {"anthropic-version", "2023-06-01"}};
  const auto reply =
      httplib::Client(url).Post("/v1/messages", headers, request, "application/json");
  if (reply && reply->body.find("Hello from the mock.") != std::string::npos) return EXIT_SUCCESS;
  std::cerr << (reply ? reply->body : httplib::to_string(reply.error())) << '\n';
  return EXIT_FAILURE;
}
