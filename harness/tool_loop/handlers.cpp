#include "harness/tool_loop/handlers.hpp"

namespace rehearse {
namespace {

/// Long enough for a concurrent client's second call to arrive on a loaded machine. The wait ends
/// when it does, so only clients that are right pay for it.
constexpr std::chrono::milliseconds k_overlap_probe(400);

HttpResponse tool_answer(const Json& content, bool is_error) {
  return json_response(dump({{"content", content}, {"is_error", is_error}}));
}

} // namespace

HttpResponse Handlers::answer(std::string_view route, const HttpRequest& request) {
  const Json posted = try_parse_json(request.body).value_or(nullptr);
  if (route != "tool" || text_of(posted, "name").empty() || !posted.contains("input"))
    return transmit(
        error_reply(400, R"(A handler posts {"toolset", "name", "input"} to tool_url.)"));
  std::unique_lock lock(m_mutex);
  if (m_finished || m_calls.size() >= k_most_log_entries)
    return tool_answer("This case is over.", true);
  HandlerCall call{.turns_served = m_turns_served,
                   .toolset = text_or(posted, "toolset"),
                   .name = text_or(posted, "name"),
                   .input = get(posted, "input"),
                   .result = "No call asked for this.",
                   .fails = true};
  call.overlapped = m_running[call.toolset] > 0;
  const auto [fit, asked] = m_matcher.add_call(call);
  if (asked != nullptr) {
    const ExpectedCall& script = m_scenario.turns[asked->turn].calls[asked->index];
    call.result = script.result;
    call.fails = script.fails;
  }
  m_calls.push_back(call);
  m_changed.notify_all();
  if (m_probes_overlap && fit == CallMatcher::Fit::exact && is_first_of_batch(*asked))
    hold_back(lock, call.toolset);
  return tool_answer(call.result, call.fails);
}

bool Handlers::is_first_of_batch(const AskedCall& call) const {
  const auto in_batch = [&](const AskedCall& each) {
    return each.turn == call.turn && each.toolset() == call.toolset();
  };
  const auto has_run = [&](const AskedCall& each) { return in_batch(each) && each.run_by; };
  return !call.toolset().empty() && std::ranges::count_if(m_matcher.asked(), in_batch) > 1 &&
         std::ranges::count_if(m_matcher.asked(), has_run) == 1;
}

void Handlers::hold_back(std::unique_lock<std::mutex>& lock, const std::string& toolset) {
  const size_t known = m_calls.size();
  ++m_running[toolset];
  m_changed.wait_for(lock, k_overlap_probe, [&] {
    return m_finished ||
           std::ranges::any_of(std::span(m_calls).subspan(known), &HandlerCall::overlapped);
  });
  --m_running[toolset];
}

void Handlers::note_turn(const LogEntry& entry) {
  const std::lock_guard lock(m_mutex);
  m_matcher.add_reply(entry.reply());
  ++m_turns_served;
}

void Handlers::finish(Log& log) {
  const std::lock_guard lock(m_mutex);
  m_finished = true;
  m_changed.notify_all();
  log.calls = std::move(m_calls);
}

} // namespace rehearse
