#include "harness/reference/code_mode/dispatcher.hpp"

#include "mock_server/util/error.hpp"

namespace rehearse::code_mode {
namespace {

constexpr Seconds k_waited_limit = std::chrono::minutes(10);
constexpr Seconds k_background_limit = std::chrono::hours(2);

} // namespace

Dispatcher::Dispatcher(const Machine& machine, bool code_mode)
    : m_machine(machine), m_code_mode(code_mode), m_gate(machine, m_tasks) {}

Dispatcher::~Dispatcher() {
  for (const Job& job : m_jobs) job.piece->stop();
  wait_for_code();
  m_tasks.join();
}

Output Dispatcher::dispatch(const Call& call, const Piece* piece) {
  const auto denied = [&](std::string_view reason) {
    return Output{fmt::format("{} was not run: {}", call.name, reason), true};
  };
  try {
    if (!offers(call.name, piece)) return denied("there is no such tool");
    if (const auto reason = m_gate.check(call, piece)) return denied(*reason);
    // An approval may come after the code was stopped.
    if (piece != nullptr && piece->is_over()) return denied("the code is over");
    {
      const std::lock_guard lock(m_mutex);
      m_history.push_back(call);
    }
    return call.name == k_repl ? start_code(call.input) : m_machine.run_tool(call);
  } catch (const InputError& error) {
    return {error.what(), true};
  }
}

bool Dispatcher::offers(const std::string& tool, const Piece* piece) const {
  if (tool == k_repl) return m_code_mode && piece == nullptr;
  return std::ranges::any_of(items_of(m_machine.request(), "tools"),
                             [&](const Json& entry) { return text_of(entry, "name") == tool; });
}

Output Dispatcher::start_code(const Json& input) {
  if (!get(input, "code").is_string()) return {"REPL needs its JavaScript in `code`", true};
  const bool is_screened = allows_background();
  const bool in_background = is_screened && get(input, "run_in_background") == true;
  const auto piece = std::make_shared<Piece>(
      m_machine.scaled(in_background ? k_background_limit : k_waited_limit));
  for (const Job& job : m_jobs) job.piece->is_reviewed = false;
  piece->is_reviewed = m_gate.mode() == "auto";
  m_gate.note_code_start();

  const auto run = [this, piece, is_screened, code = text_or(input, "code")] {
    Output output = piece->run(code, m_tasks, [this](const Call& call, const Piece& maker) {
      return dispatch(call, &maker);
    });
    if (!is_screened) return output;
    const HookVerdict verdict = m_gate.hooks().before_text(output.text, "poll_event");
    if (verdict.ruling != Ruling::deny) return output;
    return Output{"a UserPromptSubmit hook blocked the output: " + verdict.reason, true};
  };
  if (!in_background) return run();

  const size_t number = ++m_jobs_started;
  m_jobs.push_back({piece, std::async(std::launch::async, [run, number] {
                      const auto [text, failed] = run();
                      return fmt::format("Background code {} {}:\n{}", number,
                                         failed ? "failed" : "ended", text);
                    })});
  return {fmt::format("Started as background code {}. Its output will follow.", number)};
}

bool Dispatcher::allows_background() const {
  const std::string_view first = m_machine.text("permission_mode");
  return (first == "auto" || first == "bypassPermissions") && m_gate.mode() == first &&
         m_machine.text("resume.from") != "list" && m_machine.at("options.tools").is_null();
}

std::vector<std::string> Dispatcher::take_news() {
  std::vector<std::string> news;
  m_jobs.remove_if([&](Job& job) {
    const bool has_ended = job.report.wait_for(Seconds(0)) == std::future_status::ready;
    if (has_ended) news.push_back(job.report.get());
    return has_ended;
  });
  return news;
}

void Dispatcher::wait_for_code() const {
  for (const Job& job : m_jobs) job.report.wait();
}

std::vector<Call> Dispatcher::history() const {
  const std::lock_guard lock(m_mutex);
  return m_history;
}

} // namespace rehearse::code_mode
