#include "harness/cli/command_line.hpp"
#include "harness/host_script/hook_program.hpp"

#include <iostream>

namespace rehearse {

void add_hook_command(CommandLine& line) {
  const auto url = std::make_shared<std::string>();
  line.add("hook", "The command hook of Code Mode scenarios", "rehearse hook URL",
           [url] { return code_mode::act_as_hook(*url, std::cin, std::cout, std::cerr); })
      .group("")
      ->add_option("URL", *url)
      ->required();
}

} // namespace rehearse
