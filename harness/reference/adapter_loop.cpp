#include "harness/reference/adapter_loop.hpp"

#include "harness/reference/tool_loop.hpp"

namespace rehearse {

void run_built_in_adapter(const std::string& runner_url, const std::string& version) {
  const std::string hello =
      dump({{"name", "built-in"}, {"version", version}, {"features", {"*", "!code-mode.*"}}});
  std::map<std::string, HttpClient> connections;
  while (true) {
    const HttpResponse next = post_json(runner_url + "/next", hello);
    if (next.status != 200) return;
    const Json offer = parse_json(next.body, "the case");
    const std::string base_url = text_or(offer, "base_url");
    ApiClient api(offer, connections.try_emplace(base_url, base_url).first->second);
    post_json(text_of(offer, "result_url"), dump(run_tool_loop(offer, api)));
  }
}

} // namespace rehearse
