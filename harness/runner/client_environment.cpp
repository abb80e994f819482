#include "harness/runner/client_environment.hpp"

#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

constexpr const char* k_dummy_key = "rehearse-dummy-key";

/// A client of a cloud platform whose variable is unset goes to the real one, on the user's
/// account.
void redirect_cloud_clients(Environment& environment, const std::string& base_url) {
  for (const char* name : {"ANTHROPIC_AWS_BASE_URL", "ANTHROPIC_BEDROCK_BASE_URL",
                           "ANTHROPIC_BEDROCK_MANTLE_BASE_URL", "ANTHROPIC_FOUNDRY_BASE_URL",
                           "ANTHROPIC_GOOGLE_CLOUD_BASE_URL", "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"}) {
    environment[name] = base_url;
  }
  environment["ANTHROPIC_VERTEX_BASE_URL"] = base_url + "/v1";
  environment["AWS_IGNORE_CONFIGURED_ENDPOINT_URLS"] = "false";
}

bool names_a_key(std::string_view name) {
  return name.ends_with("KEY") || name.ends_with("TOKEN") || name == "AWS_BEARER_TOKEN_BEDROCK";
}

/// It may hold the user's key, or lead a client to a real provider.
bool is_sensitive(std::string_view name) {
  const bool is_for_claude =
      contains(name, "ANTHROPIC") || contains(name, "CLAUDE") || contains(name, "BEDROCK");
  return (name.starts_with("ANTHROPIC_") && !name.ends_with("_MODEL")) ||
         name.starts_with("CLAUDE_CODE_USE_") || (is_for_claude && names_a_key(name));
}

} // namespace

Environment redirected_environment(const std::string& base_url) {
  Environment environment = current_environment();
  environment["ANTHROPIC_BASE_URL"] = base_url;
  // LangChain reads this one first.
  environment["ANTHROPIC_API_URL"] = base_url;
  const std::string bypass =
      environment["no_proxy"].empty() ? environment["NO_PROXY"] : environment["no_proxy"];
  environment["no_proxy"] = environment["NO_PROXY"] =
      bypass == "*" ? bypass : bypass + (bypass.empty() ? "" : ",") + "127.0.0.1";
  return environment;
}

Environment mock_environment(const std::string& base_url) {
  std::vector<std::string> secrets{"sk-ant-"};
  for (const auto& [name, value] : current_environment()) {
    if (is_sensitive(name) && names_a_key(name) && value.size() >= 12) secrets.push_back(value);
  }
  Environment environment = redirected_environment(base_url);
  std::erase_if(environment, [&](const auto& entry) {
    if (entry.second == base_url) return false;
    return is_sensitive(entry.first) || std::ranges::any_of(secrets, [&](const auto& secret) {
             return contains(entry.second, secret);
           });
  });
  environment["ANTHROPIC_API_KEY"] = k_dummy_key;
  // A client that had a key still needs one, or it would look for other credentials.
  for (const char* name :
       {"ANTHROPIC_AWS_API_KEY", "ANTHROPIC_FOUNDRY_API_KEY", "AWS_BEARER_TOKEN_BEDROCK"}) {
    if (std::getenv(name) != nullptr) environment[name] = k_dummy_key;
  }
  redirect_cloud_clients(environment, base_url);
  return environment;
}

} // namespace rehearse
