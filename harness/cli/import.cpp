#include "harness/cli/upstream_options.hpp"
#include "mock_server/recording/importer.hpp"
#include "mock_server/util/error.hpp"

namespace rehearse {
namespace {

struct ImportArguments {
  std::vector<std::string> paths;
  std::string out;
  std::vector<std::string> hosts;
  std::vector<std::string> redact;
  bool force = false;
  bool authored = false;
};

/// One authored input makes the whole `origin` authored.
Imported read_traffic(const fs::path& path, const std::vector<std::string>& hosts, Origin& origin) {
  if (!is_recording_name(path.string())) return import_traffic(path, read_file(path), hosts);
  Recording own = load_recording(path);
  if (own.origin == Origin::authored) origin = own.origin;
  return {.exchanges = std::move(own.exchanges), .left_out = {}, .warning = own.warning};
}

int import_files(ImportArguments arguments) {
  const IfExists if_exists = arguments.force ? IfExists::replace : IfExists::refuse;
  require_writable(arguments.out, if_exists);
  Redactor redactor(arguments.redact);
  arguments.hosts.emplace_back("api.anthropic.com");
  Recording recording{arguments.out, arguments.authored ? Origin::authored : Origin::captured};
  std::map<std::string, size_t> left_out;
  for (const auto& given : arguments.paths) {
    for (const auto& path :
         find_files(given, {".yaml", ".yml", ".json", ".har", ".sse", ".yaml.gz"})) {
      Imported imported;
      try {
        imported = read_traffic(path, arguments.hosts, recording.origin);
      } catch (const NotTraffic& error) {
        if (path == given) throw;
        log_line(fmt::format("{}; skipped", error.what()));
      }
      if (!imported.warning.empty()) log_line(imported.warning);
      std::ranges::move(imported.exchanges, std::back_inserter(recording.exchanges));
      for (const auto& [host, count] : imported.left_out) left_out[host] += count;
    }
  }
  for (const auto& [host, count] : left_out)
    log_line(fmt::format("exchanges with {} left out: {}", host, count));
  if (recording.exchanges.empty()) {
    throw InputError("found no exchange with {}; --host NAME keeps another host's",
                     fmt::join(arguments.hosts, " or "));
  }
  // A secret that only a later exchange shows to be one may be in an earlier body.
  for (const Exchange& exchange : recording.exchanges) redactor.learn(exchange);
  for (Exchange& exchange : recording.exchanges) redactor.redact(exchange);
  save_recording(arguments.out, recording, if_exists);
  for (const auto& line : redactor.summary()) log_line(line);
  log_line(
      fmt::format("exchanges imported into {}: {}", arguments.out, recording.exchanges.size()));
  return 0;
}

} // namespace

void add_import_command(CommandLine& line) {
  const auto arguments = std::make_shared<ImportArguments>();
  CLI::App& command = line.add("import", "Make a recording from other recorders' files",
                               "rehearse import cassettes/weather.yaml --out weather.jsonl",
                               [arguments] { return import_files(*arguments); });
  command
      .add_option("FILE", arguments->paths,
                  "vcrpy, Ruby VCR, go-vcr, HAR or .sse files, folders of them, or recordings")
      ->required();
  command.add_option("--out", arguments->out, "The recording to write: .jsonl or .jsonl.zst")
      ->type_name("FILE")
      ->required();
  add_repeatable(command, "--host", arguments->hosts, "NAME", "Also keep the traffic to this host");
  add_redact_option(command, arguments->redact);
  command.add_flag("--authored", arguments->authored, "The files were written, not captured");
  command.add_flag("--force", arguments->force, "Replace the file if it exists");
}

} // namespace rehearse
