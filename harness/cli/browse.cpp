#include "harness/cli/command_line.hpp"
#include "harness/scenario/delivery.hpp"
#include "harness/scenario/suite.hpp"
#include "mock_server/recording/transcript.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

std::vector<std::string_view> delivery_names(const Scenario& scenario) {
  std::vector<std::string_view> names;
  names.reserve(scenario.deliveries.size());
  for (const auto& planned : scenario.deliveries) names.push_back(to_string(planned.delivery));
  return names;
}

int list_scenarios(const Selection& selection, bool as_json) {
  const Suite suite = load_suite(selection);
  size_t width = 0;
  for (const Scenario& scenario : suite.scenarios) width = std::max(width, scenario.id.size());
  Json all = Json::array();
  for (const Scenario& scenario : suite.scenarios) {
    all.push_back({{"id", scenario.id},
                   {"level", to_string(scenario.level)},
                   {"title", scenario.title},
                   {"features", scenario.features},
                   {"deliveries", delivery_names(scenario)}});
    if (!as_json)
      fmt::print("{:{}}  {:6}  {}\n", printable(scenario.id), width, to_string(scenario.level),
                 printable(scenario.title));
  }
  if (as_json) fmt::print("{}\n", dump(all, 1));
  return 0;
}

int show_scenarios(const Selection& selection) {
  for (const Scenario& scenario : load_suite(selection).scenarios) {
    fmt::print("# {}\n# features: {}\n# deliveries: {}\n", printable(scenario.id),
               printable(fmt::to_string(fmt::join(scenario.features, ", "))),
               fmt::join(delivery_names(scenario), ", "));
    std::istringstream page{std::string(without_bom(scenario.file->text()))};
    for (std::string text; std::getline(page, text);) {
      // Only a terminal obeys escape sequences; a copy sent to a file must stay the same scenario.
      fmt::print("{}\n", isatty(STDOUT_FILENO) != 0
                             ? printable(text.substr(0, text.find_last_not_of('\r') + 1))
                             : text);
    }
  }
  return 0;
}

int show(const Selection& selection) {
  if (!std::ranges::all_of(selection.filters, is_recording_name)) return show_scenarios(selection);
  for (const auto& path : selection.filters) {
    const Recording recording = load_recording(path);
    if (!recording.warning.empty()) log_line(recording.warning);
    fmt::print("{}", transcript_of(recording));
  }
  return 0;
}

} // namespace

void add_browse_commands(CommandLine& line) {
  const auto selection = std::make_shared<Selection>();
  const auto as_json = std::make_shared<bool>(false);
  CLI::App& list = line.add("list", "List the scenarios", "rehearse list --filter 'toolsets/*'",
                            [=] { return list_scenarios(*selection, *as_json); });
  add_repeatable(list, "--filter", selection->filters, "GLOB", "Only those whose id matches");
  list.add_flag("--json", *as_json, "As JSON, with features and deliveries");
  CLI::App& shown =
      line.add("show", "Print a scenario, or a recording as a conversation",
               "rehearse show toolsets/batch-order", [=] { return show(*selection); });
  shown.add_option("ID", selection->filters, "A scenario's id, or a recording's file")->required();
  for (CLI::App* command : {&list, &shown}) {
    add_repeatable(*command, "--scenarios", selection->paths, "PATH",
                   "Your own files or folders instead of the built-in suite");
  }
  line.add("schema", "Print the JSON Schema of scenarios", "rehearse schema > scenario.schema.json",
           [] {
             fmt::print("{}\n", dump(scenario_schema(), 2));
             return 0;
           });
}

} // namespace rehearse
