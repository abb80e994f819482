#include "harness/cli/report_files.hpp"
#include "harness/report/markdown.hpp"
#include "harness/report/merge.hpp"

#include <fmt/format.h>

namespace rehearse {

void add_report_command(CommandLine& line) {
  struct Arguments {
    std::vector<std::string> paths;
    ReportFiles files;
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command = line.add(
      "report", "Merge shards, and lay clients side by side",
      "rehearse report shard-*.json --html report.html", [arguments] {
        const Json::array_t reports = merge_reports(arguments->paths);
        arguments->files.write(reports);
        fmt::print("{}", markdown_report(reports));
        return std::ranges::all_of(reports, [](const Json& report) { return report["ok"] == true; })
                   ? 0
                   : k_exit_failed;
      });
  command.add_option("REPORT", arguments->paths, "Files from `run --json`, or folders of them")
      ->required();
  arguments->files.add_options(command);
}

} // namespace rehearse
