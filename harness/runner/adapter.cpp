#include "harness/runner/adapter.hpp"

#include "harness/runner/client_environment.hpp"

#include <condition_variable>

namespace rehearse {
namespace {

RuleText breakdown(std::string_view name, std::string_view why, std::string_view example) {
  return {.name = name,
          .level = Level::must,
          .basis = Basis::documented,
          .source = k_protocol_page,
          .why = why,
          .breaks = example,
          .severity = Severity::error};
}

const Rule k_crashed(breakdown("adapter/exited",
                               "An adapter reports each case's outcome before it exits.",
                               "An uncaught exception ends the process."));

const Rule k_hung(breakdown(
    "adapter/timed-out",
    "An adapter finishes a case within `--timeout`, and prints less than 256 MiB meanwhile.",
    "A library waits for ever for an event that never comes."));

const Rule k_protocol(
    breakdown("adapter/protocol",
              "An adapter's messages have the documented form, and it reports an outcome "
              "before it asks for the next case.",
              "An adapter reports an outcome called `success`."));

using Clock = std::chrono::steady_clock;

constexpr size_t k_flood_bytes = size_t{256} << 20U;
constexpr size_t k_kept_output_bytes = 4000;
constexpr std::chrono::minutes k_longest_start(15);

} // namespace

/// Shared with the server's threads, which may outlive the Adapter by a moment.
struct Adapter::State {
  std::mutex mutex;
  std::condition_variable changed;
  // All guarded by mutex.
  Json hello;
  bool wants_case = false;
  std::string offer;
  bool is_playing = false;
  Json outcome;
  std::string violation;
  std::string output;
  size_t output_bytes = 0;
  Clock::time_point last_output = Clock::now();
  bool exited = false;
  bool dismissed = false;
  bool aborted = false;

  HttpResponse violate(std::string message) {
    violation = std::move(message);
    changed.notify_all();
    return transmit(error_reply(400, violation));
  }

  HttpResponse next(std::string_view route, const HttpRequest& request) {
    Json given = try_parse_json(request.body).value_or(nullptr);
    std::unique_lock lock(mutex);
    if (route != "next" || !get(given, "features").is_array()) {
      return violate(
          R"(the adapter must post {"name", "version", "features": [...]} to $REHEARSE_URL/next)");
    }
    if (is_playing)
      return violate("the adapter asked for the next case before it reported an outcome");
    hello = std::move(given);
    wants_case = true;
    changed.notify_all();
    changed.wait(lock, [&] { return !offer.empty() || dismissed; });
    return offer.empty() ? HttpResponse{204} : json_response(std::exchange(offer, {}));
  }

  HttpResponse result(const HttpRequest& request) {
    Json given = try_parse_json(request.body).value_or(nullptr);
    const std::string_view kind = text_of(given, "outcome");
    std::unique_lock lock(mutex);
    if (kind != "completed" && kind != "error" && kind != "unsupported") {
      return violate(
          R"(the result must be JSON whose "outcome" is completed, error or unsupported)");
    }
    if (std::exchange(is_playing, false)) outcome = std::move(given);
    lock.unlock();
    changed.notify_all();
    return json_response("{}");
  }

  void keep_output(std::string_view bytes) {
    const std::lock_guard lock(mutex);
    output += bytes.substr(bytes.size() - std::min(bytes.size(), k_kept_output_bytes));
    output.erase(0, output.size() - std::min(output.size(), k_kept_output_bytes));
    last_output = Clock::now();
    if ((output_bytes += bytes.size()) > k_flood_bytes) changed.notify_all();
  }
};

Adapter::Adapter(const Options& options, Switchboard& switchboard)
    : m_options(options), m_switchboard(switchboard), m_state(std::make_shared<State>()) {
  const auto state = m_state;
  switchboard.connect(
      m_secret, [state](auto route, const auto& request) { return state->next(route, request); });
  Environment environment = mock_environment(switchboard.url());
  environment["REHEARSE_URL"] = fmt::format("{}/_adapter/{}", switchboard.url(), m_secret);
  m_process = std::make_unique<Process>(
      Process::Options{.command = options.command,
                       .environment = std::move(environment),
                       .on_output =
                           [state, verbose = options.verbose](int, std::string_view bytes) {
                             state->keep_output(bytes);
                             for (const auto line : split(verbose ? bytes : "", '\n'))
                               fmt::print(stderr, "adapter: {}\n", printable(line));
                           },
                       .on_exit =
                           [state] {
                             const std::lock_guard lock(state->mutex);
                             state->exited = true;
                             state->changed.notify_all();
                           }});
}

Adapter::~Adapter() {
  std::unique_lock lock(m_state->mutex);
  m_state->dismissed = true;
  m_state->changed.notify_all();
  // Time to write out its coverage, say.
  if (!m_is_broken)
    m_state->changed.wait_for(lock, std::chrono::seconds(2),
                              [&] { return m_state->exited || m_state->aborted; });
  lock.unlock();
  m_switchboard.disconnect(m_secret);
}

std::optional<Finding> Adapter::wait(const std::function<bool()>& done, bool is_starting) {
  State& state = *m_state;
  const auto limit = std::chrono::duration_cast<Clock::duration>(
      std::chrono::duration<double>(m_options.timeout_seconds));
  const auto start = Clock::now();
  std::unique_lock lock(state.mutex);
  m_is_broken = true;
  while (!done()) {
    // A first start may install a library, and is given time for as long as it prints.
    const auto deadline = is_starting
                              ? std::min(state.last_output + 6 * limit, start + k_longest_start)
                              : start + limit;
    if (!state.violation.empty()) return Finding(k_protocol, "", state.violation);
    if (state.exited || state.aborted) {
      return Finding(k_crashed, "",
                     fmt::format("the adapter exited with status {}{}",
                                 m_process->exit_code().value_or(-1),
                                 is_starting ? " before it asked for a case" : ""));
    }
    if (state.output_bytes > k_flood_bytes)
      return Finding(k_hung, "", "the adapter printed more than 256 MiB");
    if (Clock::now() >= deadline) {
      return Finding(k_hung, "",
                     is_starting ? "the adapter never asked for a case"
                                 : fmt::format("the adapter did not finish within {} s",
                                               m_options.timeout_seconds));
    }
    state.changed.wait_until(lock, deadline);
  }
  m_is_broken = false;
  return std::nullopt;
}

std::optional<Finding> Adapter::await_request() {
  return wait([&] { return m_state->wants_case && !m_state->exited; }, !m_has_played);
}

Log Adapter::play(const std::shared_ptr<Case>& running) {
  m_has_played = true;
  m_switchboard.connect(
      running->secret(), [running, state = m_state](std::string_view route, HttpRequest& request) {
        if (route.empty()) return running->answer_api(std::move(request));
        return route == "result" ? state->result(request) : running->answer_route(route, request);
      });
  std::string offer = dump(running->offer(m_switchboard.url()));
  {
    const std::lock_guard lock(m_state->mutex);
    m_state->offer = std::move(offer);
    m_state->wants_case = false;
    m_state->is_playing = true;
    m_state->output.clear();
    m_state->output_bytes = 0;
  }
  m_state->changed.notify_all();
  Json outcome;
  auto failure = wait(
      [&] {
        if (!m_state->is_playing) outcome = std::move(m_state->outcome);
        return !m_state->is_playing;
      },
      false);
  m_switchboard.disconnect(running->secret());
  Log log = running->finish();
  log.outcome = std::move(outcome);
  log.breakdown = std::move(failure);
  if (log.breakdown) log.breakdown->turn = log.served.size();
  return log;
}

Json Adapter::hello() const {
  const std::lock_guard lock(m_state->mutex);
  return m_state->hello;
}

std::string Adapter::output() const {
  const std::lock_guard lock(m_state->mutex);
  return m_state->output;
}

void Adapter::abort() {
  const std::lock_guard lock(m_state->mutex);
  m_state->aborted = true;
  m_state->changed.notify_all();
}

} // namespace rehearse
