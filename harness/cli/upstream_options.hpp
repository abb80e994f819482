#pragma once

#include "harness/cli/command_line.hpp"
#include "mock_server/service/proxy.hpp"

namespace rehearse {

inline void add_redact_option(CLI::App& command, std::vector<std::string>& patterns) {
  add_repeatable(command, "--redact", patterns, "REGEX",
                 "Also keep text that matches out of the recording");
}

/// Gives the --upstream option, which needs --out.
inline CLI::Option* add_upstream_options(CLI::App& command, Proxy::Options& options,
                                         const std::string& help) {
  auto* upstream = command.add_option("--upstream", options.upstream, help)->type_name("URL");
  auto* out =
      command.add_option("--out", options.out, "The recording to write: .jsonl or .jsonl.zst")
          ->type_name("FILE");
  upstream->needs(out);
  out->needs(upstream);
  command
      .add_option("--ca-file", options.ca_file, "Trust these authorities instead of the system's")
      ->check(CLI::ExistingFile);
  add_redact_option(command, options.redact);
  return upstream;
}

inline void add_port_option(CLI::App& command, int& port) {
  command.add_option("--port", port, "The port to listen on; 0 takes a free one")
      ->check(CLI::Range(0, 65535))
      ->capture_default_str();
}

} // namespace rehearse
