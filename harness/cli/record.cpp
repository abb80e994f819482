#include "harness/cli/supervise.hpp"
#include "harness/cli/upstream_options.hpp"
#include "harness/runner/client_environment.hpp"
#include "mock_server/http/server.hpp"
#include "mock_server/rules/review.hpp"
#include "mock_server/service/transmit.hpp"

namespace rehearse {
namespace {

struct RecordArguments {
  Proxy::Options proxy;
  int port = 0;
  bool force = false;
  bool append = false;
};

int record(RecordArguments arguments, const std::vector<std::string>& command) {
  const Interrupts interrupts;
  if (arguments.force || arguments.append)
    arguments.proxy.if_exists = arguments.force ? IfExists::replace : IfExists::append;
  Proxy proxy(arguments.proxy, log_line);
  int result = 0;
  {
    const HttpServer server("127.0.0.1", arguments.port, [&](const HttpRequest& request) {
      if (request.fault == HttpRequest::Fault::none) return proxy.relay(request);
      return transmit(refusal_reply(body_fault(request)));
    });
    fmt::print("{}\n", server.url());
    std::fflush(stdout);
    // The command keeps its own key, which the upstream server needs.
    result = supervise(interrupts, command, redirected_environment(server.url()));
    proxy.stop();
  }
  log_line(fmt::format("exchanges recorded in {}: {}{}", arguments.proxy.out, proxy.saved(),
                       proxy.lost() > 0 ? fmt::format("; lost: {}", proxy.lost()) : ""));
  return proxy.lost() > 0 ? k_exit_bad_input : exit_code_after(command, result);
}

} // namespace

void add_record_command(CommandLine& line) {
  const auto arguments = std::make_shared<RecordArguments>();
  CLI::App& command = line.add(
      "record", "Record traffic through a proxy, until Ctrl-C or the end of `-- COMMAND...`",
      "rehearse record --upstream https://api.anthropic.com --out weather.jsonl -- python app.py",
      [arguments, &line] { return record(*arguments, line.tail); }, CommandLine::Tail::optional);
  add_upstream_options(command, arguments->proxy, "The server to relay to")->required();
  add_port_option(command, arguments->port);
  auto* force = command.add_flag("--force", arguments->force, "Replace the file if it exists");
  command.add_flag("--append", arguments->append, "Add to the file if it exists")->excludes(force);
}

} // namespace rehearse
