#include "harness/host_script/hook_program.hpp"

#include "mock_server/http/client.hpp"
#include "mock_server/util/json.hpp"
#include "mock_server/util/process.hpp"
#include "mock_server/util/text.hpp"

#include <csignal>
#include <sstream>

namespace rehearse::code_mode {

std::string hook_command(const std::string& url) {
  // With `exec`, what the host sees killed is the hook itself, and not a shell's child.
  return "exec " + shell_quote(own_program()) + " hook " + shell_quote(url);
}

int act_as_hook(const std::string& url, std::istream& in, std::ostream& out, std::ostream& err) {
  std::ostringstream input;
  input << in.rdbuf();
  const Json orders = parse_json(post_json(url, input.str()).body, "the runner's answer");
  if (get(orders, "killed") == true) std::raise(SIGKILL);
  out << text_of(orders, "output");
  err << text_of(orders, "stderr");
  return static_cast<int>(number_or(orders, "exit", 0));
}

} // namespace rehearse::code_mode
