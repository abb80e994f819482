#include "harness/report/merge.hpp"

#include "harness/report/baseline.hpp"
#include "harness/report/report.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/shape.hpp"
#include "mock_server/util/text.hpp"
#include "mock_server/util/yaml.hpp"

namespace rehearse {
namespace {

Json read_report(const fs::path& path) {
  static const Shapes shapes(parse_yaml(R"(
report:
  $open: true
  rehearse_report: integer 1..1
  shard: {index!: integer 1..10000, count!: integer 1..10000}
  scenarios!:
    - {$open: true, id!: string, verdict!: enum pass warn fail error skip, findings: list object}
)",
                                        "report shapes"));
  const DataFile file = DataFile::read(path);
  file.require_shape(shapes, "report");
  return file.root();
}

/// The shards of one client.
struct ShardSet {
  Json whole;
  std::map<int, std::string> files;

  void add(const std::string& file, Json report) {
    const int index = static_cast<int>(number_or(get(report, "shard"), "index", 1));
    if (const auto [other, is_new] = files.emplace(index, file); !is_new) {
      throw InputError("{} and {} are both shard {} of {}", other->second, file, index,
                       client_label(report));
    }
    if (whole.is_null()) {
      whole = std::move(report);
      whole["problems"] = strings_of(get(whole, "problems"));
      return;
    }
    if (at_path(report, "shard.count") != at_path(whole, "shard.count") ||
        get(report, "suite") != get(whole, "suite")) {
      throw InputError("{} was split or filtered in another way than the other shards of {}", file,
                       client_label(report));
    }
    for (Json& entry : report["scenarios"]) whole["scenarios"].push_back(std::move(entry));
    for (const Json& problem : items_of(report, "problems")) {
      if (!has(whole["problems"], problem)) whole["problems"].push_back(problem);
    }
  }

  Json finish() {
    const int count = static_cast<int>(number_or(get(whole, "shard"), "count", 1));
    for (int index = 1; index <= count; ++index) {
      if (!files.contains(index))
        whole["problems"].push_back(fmt::format("shard {}/{} is missing", index, count));
    }
    whole.erase("shard");
    std::ranges::sort(whole["scenarios"].get_ref<Json::array_t&>(), {},
                      [](const Json& entry) { return text_of(entry, "id"); });
    conclude(whole);
    // Only all shards together show how many scenarios a listed cause fails.
    if (files.size() == static_cast<size_t>(count)) {
      for (auto& problem : miscounted_causes(whole, get(whole, "listed_causes"), Coverage::whole))
        whole["problems"].push_back(std::move(problem));
      whole.erase("listed_causes");
      conclude(whole);
    }
    return std::move(whole);
  }
};

} // namespace

Json::array_t merge_reports(const std::vector<std::string>& paths) {
  std::vector<ShardSet> clients;
  for (const auto& given : paths) {
    for (const auto& path : find_files(given, {".json"})) {
      Json report = read_report(path);
      const auto found = std::ranges::find(clients, client_label(report), [](const ShardSet& set) {
        return client_label(set.whole);
      });
      (found == clients.end() ? clients.emplace_back() : *found).add(path, std::move(report));
    }
  }
  if (clients.empty()) throw InputError("no .json report is in {}", fmt::join(paths, " or "));
  Json::array_t reports;
  for (ShardSet& client : clients) reports.push_back(client.finish());
  return reports;
}

} // namespace rehearse
