#include "harness/cli/command_line.hpp"
#include "harness/scenario/from_recording.hpp"
#include "mock_server/recording/writer.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {

void add_scenario_command(CommandLine& line) {
  struct Arguments {
    std::string recording;
    std::string out;
    size_t conversation = 1;
    bool force = false;
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command = line.add(
      "scenario", "Turn a recording into a scenario",
      "rehearse scenario weather.jsonl --out weather.yaml", [arguments] {
        if (!has_ending(arguments->out, {".yaml", ".yml"})) {
          throw InputError("{}: a scenario's name ends in .yaml", arguments->out);
        }
        if (!is_recording_name(arguments->recording)) {
          throw InputError(
              "{} is not a .jsonl or .jsonl.zst recording; `rehearse import` makes one",
              arguments->recording);
        }
        require_writable(arguments->out, arguments->force ? IfExists::replace : IfExists::refuse);
        std::vector<std::string> notes;
        write_file(arguments->out, scenario_from_recording(load_recording(arguments->recording),
                                                           arguments->conversation, notes));
        for (const auto& note : notes) log_line(note);
        log_line("run it with: rehearse run --scenarios " + shell_quote(arguments->out));
        return 0;
      });
  command.add_option("RECORDING", arguments->recording, "A .jsonl or .jsonl.zst file")->required();
  command.add_option("--out", arguments->out, "The scenario to write")
      ->type_name("FILE")
      ->required();
  command
      .add_option("--conversation", arguments->conversation,
                  "Which tool loop, if there are several")
      ->check(CLI::Range(1, 1'000'000'000));
  command.add_flag("--force", arguments->force, "Replace the file if it exists");
}

} // namespace rehearse
