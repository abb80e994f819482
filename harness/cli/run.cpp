#include "harness/cli/report_files.hpp"
#include "harness/reference/adapter_loop.hpp"
#include "harness/report/baseline.hpp"
#include "harness/report/report.hpp"
#include "harness/report/terminal.hpp"
#include "harness/runner/runner.hpp"
#include "harness/scenario/features.hpp"
#include "harness/scenario/suite.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

/// It waits more than it works, so more processes than cores pay off.
constexpr size_t k_built_in_jobs = 8;

/// A misspelt feature would otherwise show only as skips.
void warn_of_misspelt_features(const Suite& suite, const std::vector<std::string>& claims) {
  std::set<std::string_view> needed{"streaming", "non-streaming"};
  for (const Scenario& scenario : suite.scenarios)
    needed.insert(scenario.features.begin(), scenario.features.end());
  for (const auto feature : needed) {
    if (is_claimed(std::string(feature), claims)) continue;
    for (const auto& claim : claims) {
      // Features of one family look alike, so only plain words are compared.
      if (needed.contains(claim) || claim.find_first_of(".*!-") != std::string::npos) continue;
      if (const std::string hint = did_you_mean(claim, {feature}); !hint.empty()) {
        log_line(fmt::format("the adapter claims the feature \"{}\"{}", claim, hint));
      }
    }
  }
}

class RunCommand {
public:
  explicit RunCommand(const CommandLine& line) : m_line(line) { m_options.jobs = 0; }

  void add_options(CLI::App& command) {
    add_repeatable(command, "--filter", m_selection.filters, "GLOB",
                   "Run only the scenarios whose id matches");
    add_repeatable(command, "--scenarios", m_selection.paths, "PATH",
                   "Run your own files or folders instead of the built-in suite");
    command.add_option("stray", m_stray)->group("");
    command.add_option("-j,--jobs", m_options.jobs, "Adapter processes to run at once")
        ->check(CLI::Range(1, 256));
    command.add_option("--shard", m_shard, "Run the Ith of N parts")->type_name("I/N");
    command.add_option("--delivery", m_delivery, "Run only this delivery")->type_name("NAME");
    auto* baseline =
        command.add_option("--baseline", m_baseline_path, "Known failures")->type_name("FILE");
    command
        .add_flag("--write-baseline", m_writes_baseline,
                  "Bring the baseline up to date with this run")
        ->needs(baseline);
    m_files.add_options(command);
    command.add_flag("--github", m_annotates,
                     "Print GitHub annotations (the default in GitHub Actions)");
    command.add_option("--timeout", m_options.adapter.timeout_seconds, "Seconds for each case")
        ->check(CLI::Range(0.01, 86400.0))
        ->capture_default_str();
    add_repeatable(command, "--allow", m_options.allowed_rules, "RULE",
                   "Turn a refusal of the API into a warning");
    command.add_option("--seed", m_options.seed, "Varies where deliveries cut the stream");
    command.add_flag("-v,--verbose", m_options.adapter.verbose, "Show the adapter's output");
  }

  int run() {
    settle_options();
    Baseline baseline = fs::exists(m_baseline_path) ? Baseline(m_baseline_path) : Baseline();
    const Suite suite = load_suite(m_selection);
    Json report{
        {"rehearse_report", 1},
        {"client", nullptr},
        {"suite", fmt::format("{:016x}", hash_bytes(dump({suite.all_ids, m_selection.filters})))},
        {"shard", {{"index", m_selection.shard}, {"count", m_selection.shards}}},
        {"problems", baseline.missing_scenarios(suite.all_ids)},
        {"scenarios", Json::array()}};
    TerminalReport terminal(suite.scenarios.size());
    const RunEnd end = run_scenarios(
        suite.scenarios, m_options, [&](const Scenario& scenario, const ScenarioResult& result) {
          Json entry =
              scenario_entry(scenario, result, rerun_command(scenario.id, result.delivery));
          baseline.mark(entry);
          // One delivery's pass says nothing of the others.
          if (const std::string problem = baseline.why_stale(entry);
              !problem.empty() && m_delivery.empty() && !result.was_left_out)
            report["problems"].push_back(problem);
          terminal.add(entry, !result.was_left_out);
          report["scenarios"].push_back(std::move(entry));
        });
    if (end.signal != 0) {
      log_line("interrupted");
      return 128 + end.signal;
    }
    report["client"] = {{"name", text_or(end.hello, "name", "adapter")},
                        {"version", text_of(end.hello, "version")},
                        {"features", strings_of(get(end.hello, "features"))}};
    warn_of_misspelt_features(suite, strings_of(get(end.hello, "features")));
    if (!end.stopped_early.empty())
      report["problems"].push_back("the run stopped early, since " + end.stopped_early);
    if (end.hello.is_null() && !suite.scenarios.empty())
      report["problems"].push_back("the adapter never started, so no scenario ran");
    conclude(report);
    if (end.has_started) settle_baseline(baseline, report);
    terminal.finish(report);
    if (m_annotates || current_environment()["GITHUB_ACTIONS"] == "true")
      fmt::print("{}", github_annotations(report));
    m_files.write({report});
    if (m_writes_baseline && !end.has_started) {
      log_line(fmt::format("{}, so {} is left as it was",
                           end.hello.is_null() ? "the adapter never started" : "no case ran",
                           m_baseline_path));
      return end.hello.is_null() ? k_exit_bad_input : k_exit_failed;
    }
    if (m_writes_baseline) baseline.save(m_baseline_path, suite.all_ids);
    return report["ok"] == true ? 0 : k_exit_failed;
  }

private:
  /// Brings the baseline up to date with a concluded report, or else holds its causes against it.
  void settle_baseline(Baseline& baseline, Json& report) const {
    const bool has_all_ids = m_selection.filters.empty() && m_delivery.empty();
    const Coverage coverage =
        has_all_ids && m_selection.shards == 1 ? Coverage::whole : Coverage::part;
    if (m_writes_baseline) {
      baseline.update(report, coverage);
      report["problems"] = Json::array();
      for (Json& entry : report["scenarios"]) baseline.mark(entry);
    } else if (m_delivery.empty()) {
      for (auto& problem : miscounted_causes(report, baseline.expected_reach(), coverage))
        report["problems"].push_back(std::move(problem));
      if (has_all_ids && coverage == Coverage::part)
        report["listed_causes"] = baseline.expected_reach();
    }
    conclude(report);
  }

  void settle_options() {
    if (!m_stray.empty()) {
      throw InputError("put -- before an adapter, as in `rehearse run -- {}`, or choose scenarios "
                       "with --filter or --scenarios",
                       m_stray[0]);
    }
    if (!m_baseline_path.empty() && !m_writes_baseline && !fs::exists(m_baseline_path)) {
      throw InputError("there is no {}; --write-baseline creates it", m_baseline_path);
    }
    Selection& selection = m_selection;
    if (!m_shard.empty() &&
        (!RE2::FullMatch(m_shard, R"((\d{1,4})/(\d{1,4}))", &selection.shard, &selection.shards) ||
         selection.shard < 1 || selection.shard > selection.shards)) {
      throw InputError("--shard {}: write I/N with I from 1 to N, such as 2/4", m_shard);
    }
    if (!m_delivery.empty()) m_options.only_delivery = parse_delivery(m_delivery);
    if (m_writes_baseline && !m_delivery.empty())
      throw InputError("a baseline needs every delivery; leave --delivery out");
    m_options.adapter.command =
        m_line.tail.empty() ? std::vector<std::string>{own_program(), "adapter"} : m_line.tail;
    if (m_options.jobs == 0) m_options.jobs = m_line.tail.empty() ? k_built_in_jobs : 1;
  }

  std::string rerun_command(const std::string& id, const std::string& delivery) const {
    std::vector<std::string> words{m_line.program, "run"};
    for (const auto& path : m_selection.paths) words.insert(words.end(), {"--scenarios", path});
    for (const auto& rule : m_options.allowed_rules) words.insert(words.end(), {"--allow", rule});
    if (const double limit = m_options.adapter.timeout_seconds;
        limit != Adapter::Options().timeout_seconds) {
      words.insert(words.end(), {"--timeout", fmt::to_string(limit)});
    }
    if (m_options.seed != 0) words.insert(words.end(), {"--seed", std::to_string(m_options.seed)});
    words.insert(words.end(), {"--filter", id, "--delivery", delivery});
    if (!m_line.tail.empty()) words.emplace_back("--");
    words.insert(words.end(), m_line.tail.begin(), m_line.tail.end());
    for (auto& word : words) word = shell_quote(word);
    return fmt::to_string(fmt::join(words, " "));
  }

  const CommandLine& m_line;
  Selection m_selection;
  RunOptions m_options;
  ReportFiles m_files;
  std::vector<std::string> m_stray;
  std::string m_shard;
  std::string m_delivery;
  std::string m_baseline_path;
  bool m_writes_baseline = false;
  bool m_annotates = false;
};

int be_the_built_in_adapter() {
  const std::string url = current_environment()["REHEARSE_URL"];
  if (url.empty())
    throw InputError("`adapter` is the built-in client, which `rehearse run` starts");
  run_built_in_adapter(url, REHEARSE_VERSION);
  return 0;
}

} // namespace

void add_run_command(CommandLine& line) {
  const auto run = std::make_shared<RunCommand>(line);
  run->add_options(line.add(
      "run", "Run the suite against `-- ADAPTER...`, or the built-in client",
      "rehearse run --filter 'toolsets/*' -- adapters/anthropic-typescript/run",
      [run] { return run->run(); }, CommandLine::Tail::optional));
  line.add("adapter", "The built-in client", "rehearse run -- rehearse adapter",
           be_the_built_in_adapter)
      .group("");
}

} // namespace rehearse
