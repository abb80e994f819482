#include "harness/runner/client_environment.hpp"

#include "mock_server/util/text.hpp"

namespace rehearse {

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
  const auto is_sensitive = [](const std::string& name) {
    return (name.starts_with("ANTHROPIC_") && !name.ends_with("_MODEL")) ||
           name.starts_with("CLAUDE_CODE_USE_") ||
           ((contains(name, "ANTHROPIC") || contains(name, "CLAUDE")) &&
            (name.ends_with("KEY") || name.ends_with("TOKEN")));
  };
  std::vector<std::string> secrets{"sk-ant-"};
  for (const auto& [name, value] : current_environment()) {
    if (is_sensitive(name) && (name.ends_with("KEY") || name.ends_with("TOKEN")) &&
        value.size() >= 12)
      secrets.push_back(value);
  }
  Environment environment = redirected_environment(base_url);
  std::erase_if(environment, [&](const auto& entry) {
    if (entry.second == base_url) return false;
    return is_sensitive(entry.first) || std::ranges::any_of(secrets, [&](const auto& secret) {
             return contains(entry.second, secret);
           });
  });
  environment["ANTHROPIC_API_KEY"] = "rehearse-dummy-key";
  return environment;
}

} // namespace rehearse
