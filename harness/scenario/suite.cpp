#include "harness/scenario/suite.hpp"

#include "mock_server/recording/recording.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

#include <map>

namespace rehearse {
namespace {

/// By id, each scenario's path: on disk if paths were given, and otherwise built in.
std::map<std::string, std::string> find_scenarios(const std::vector<std::string>& paths) {
  std::map<std::string, std::string> found;
  const auto add = [&](fs::path relative, const std::string& path) {
    const auto [entry, is_new] = found.emplace(relative.replace_extension().string(), path);
    if (!is_new && entry->second != path) {
      throw InputError("{} and {} would both have the id {}", entry->second, path, entry->first);
    }
  };
  for (const auto& given : paths) {
    if (is_recording_name(given))
      throw InputError("{} is a recording; `rehearse scenario` makes a scenario of it", given);
    for (const auto& file : find_files(given, {".yaml", ".yml", ".json"})) {
      add(fs::is_directory(given) ? file.lexically_relative(given) : file.filename(), file);
    }
  }
  for (const EmbeddedFile& file : embedded_files()) {
    if (paths.empty() && file.path.starts_with("scenarios/")) {
      add(file.path.substr(file.path.find('/') + 1), std::string(file.path));
    }
  }
  return found;
}

bool is_selected_by(const std::string& filter, const std::string& id) {
  return filter == id || glob_matches(filter, id) ||
         id.starts_with(filter.ends_with('/') ? filter : filter + "/");
}

} // namespace

Suite load_suite(const Selection& selection) {
  const auto found = find_scenarios(selection.paths);
  if (found.empty())
    throw InputError("no .yaml or .json scenario is in {}", fmt::join(selection.paths, " or "));
  Suite suite;
  for (const auto& entry : found) suite.all_ids.push_back(entry.first);
  for (const auto& filter : selection.filters) {
    if (std::ranges::none_of(suite.all_ids,
                             [&](const auto& id) { return is_selected_by(filter, id); })) {
      std::vector<std::string_view> ids(suite.all_ids.begin(), suite.all_ids.end());
      const auto named =
          std::ranges::find_if(ids, [&](auto id) { return id.ends_with("/" + filter); });
      const std::string hint = did_you_mean(named == ids.end() ? filter : *named, ids);
      throw InputError("no scenario matches \"{}\"{}", filter,
                       hint.empty() ? "; `rehearse list` shows their ids" : hint);
    }
  }
  size_t position = 0;
  for (const auto& entry : found) {
    const auto& [id, path] = entry;
    const bool selected = selection.filters.empty() ||
                          std::ranges::any_of(selection.filters, [&](const auto& filter) {
                            return is_selected_by(filter, entry.first);
                          });
    if (!selected || position++ % selection.shards != selection.shard - 1) continue;
    suite.scenarios.push_back(read_scenario(id, selection.paths.empty() ? DataFile::embedded(path)
                                                                        : DataFile::read(path)));
  }
  return suite;
}

} // namespace rehearse
