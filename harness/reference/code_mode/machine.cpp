#include "harness/reference/code_mode/machine.hpp"

#include "mock_server/http/client.hpp"
#include "mock_server/util/error.hpp"

namespace rehearse::code_mode {
namespace {

Json exchange_with_runner(std::string_view url, const Json& body) {
  const HttpResponse response = post_json(url, dump(body));
  if (response.status != 200) {
    throw InputError("the runner answered {}: {}", response.status, response.body);
  }
  return parse_json(response.body, "the runner's answer");
}

} // namespace

std::vector<const Json*> Machine::gather(std::string_view path) const {
  std::vector<const Json*> entries;
  for (const Json& layer : at("settings")) {
    for (const Json& entry : items_of(at_path(layer, path))) entries.push_back(&entry);
  }
  return entries;
}

Json Machine::post(std::string_view route, const Json& body) const {
  return exchange_with_runner(fmt::format("{}/{}", text("url"), route), body);
}

bool Machine::allows(std::string_view route, const Json& body) const {
  return get(post(route, body), "allow") == true;
}

Output Machine::run_tool(const Call& call) const {
  Json body = call.to_json();
  body["toolset"] = nullptr;
  const Json answer = exchange_with_runner(text_of(m_case, "tool_url"), body);
  return {text_or(answer, "content"), get(answer, "is_error") == true};
}

} // namespace rehearse::code_mode
