#include "harness/runner/case.hpp"

#include "harness/code_mode/stage.hpp"
#include "mock_server/api/canonical.hpp"
#include "mock_server/rules/review.hpp"
#include "mock_server/service/transmit.hpp"
#include "mock_server/util/hash.hpp"

#include <sys/random.h>

namespace rehearse {
namespace {

/// Long enough for a concurrent client's second call to arrive on a loaded machine. The wait ends
/// when it does, so only clients that are right pay for it.
constexpr std::chrono::milliseconds k_overlap_probe(400);

/// A client in a loop must not fill our memory before its time is up.
constexpr size_t k_most_events = 1000;

HttpResponse final_error(std::string_view message) {
  Reply reply = error_reply(400, message);
  reply.headers.emplace_back("x-should-retry", "false");
  return transmit(reply);
}

HttpResponse tool_answer(const Json& content, bool is_error) {
  return json_response(dump({{"content", content}, {"is_error", is_error}}));
}

std::unique_ptr<CaseExtension> make_extension(const Scenario& scenario) {
  if (scenario.host().is_null()) return nullptr;
  return std::make_unique<code_mode::Stage>(scenario.host());
}

} // namespace

std::string make_secret() {
  std::array<uint64_t, 2> bits{};
  if (getentropy(bits.data(), sizeof bits) != 0)
    throw std::runtime_error("no source of randomness");
  return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

Case::Case(const Scenario& scenario, const CasePlan& plan, Gate& gate)
    : m_scenario(scenario), m_plan(plan), m_gate(gate), m_secret("dummy-" + make_secret()),
      m_extension(make_extension(scenario)) {}

Json Case::offer(const std::string& base_url) {
  const std::string url = fmt::format("{}/_case/{}", base_url, m_secret);
  Json offer{{"base_url", base_url},
             {"api_key", m_secret},
             {"betas", m_scenario.betas},
             {"request", m_scenario.request},
             {"max_turns", m_scenario.max_turns},
             {"max_retries", m_scenario.max_retries},
             {"tool_url", url + "/tool"},
             {"result_url", url + "/result"}};
  offer["request"]["stream"] = streams();
  if (m_extension) m_extension->describe(offer, url);
  return offer;
}

HttpResponse Case::answer_messages(const HttpRequest& http) {
  Admission admission = m_gate.admit(http.headers, http.body, Endpoint::messages);
  if (admission.request)
    admission.findings = soften(std::move(admission.findings), m_scenario.allowed);
  const Request* request = admission.request.get();
  SeenRequest seen{.milliseconds = std::chrono::duration<double, std::milli>(
                                       std::chrono::steady_clock::now() - m_start)
                                       .count(),
                   .headers = http.headers,
                   .continues_thread = admission.history != nullptr,
                   .findings = admission.findings};
  const bool threaded = request != nullptr && request->body["thread"];

  std::unique_lock lock(m_mutex);
  auto& requests = m_record.transcript.requests;
  if (m_finished || requests.size() >= k_most_events) return final_error("This case is over.");
  m_record.used_threads |= threaded;
  m_record.stuck_on_threads = threaded && m_plan.refuses_threads;
  if (m_record.stuck_on_threads) return transmit(threads_unsupported_reply());
  if (request != nullptr) {
    seen.body = request->to_json();
    seen.conversation = conversation_json(*request);
    m_record.ignored_stream_setting |= requests.empty() && request->streams != streams();
  }
  seen.turn = m_record.transcript.turns_served();
  const Finding* refusal = admission.refusal();
  seen.served = refusal == nullptr && seen.turn < m_scenario.turns.size();
  const size_t index = seen.turn;
  const bool is_served = seen.served;
  requests.push_back(m_extension ? SeenRequest(seen) : std::exchange(seen, {}));
  lock.unlock();

  if (refusal != nullptr) return transmit(refusal_reply(*refusal));
  if (!is_served) return final_error("The scenario has no more turns.");
  if (m_extension) m_extension->on_request(seen);
  const ScenarioTurn& turn = m_scenario.turns[index];
  const Reply& reply = request->streams || !turn.plain ? *turn.streamed : *turn.plain;
  m_gate.remember(admission, turn.read);
  return transmit(
      std::make_shared<const Reply>(deliver(reply, m_plan.delivery, mix(m_plan.seed, index))),
      {.separate_writes = needs_separate_writes(m_plan.delivery)});
}

HttpResponse Case::answer_route(std::string_view route, const HttpRequest& request) {
  if (m_extension) return m_extension->answer(route, request);
  const Json call = try_parse_json(request.body).value_or(nullptr);
  if (route != "tool" || text_of(call, "name").empty() || !call.contains("input")) {
    return final_error(R"(A handler posts {"toolset", "name", "input"} to tool_url.)");
  }
  return answer_tool(call);
}

bool Case::is_first_of_batch(const ExpectedCall& call) const {
  const auto& calls = m_scenario.turns[m_record.transcript.turns_served() - 1].calls;
  const auto in_batch = [&](const ExpectedCall& each) { return each.toolset == call.toolset; };
  const auto has_run = [&](const ExpectedCall& each) {
    return in_batch(each) && m_matcher.has_run(each);
  };
  return !call.toolset.empty() && std::ranges::count_if(calls, in_batch) > 1 &&
         std::ranges::count_if(calls, has_run) == 1;
}

HttpResponse Case::answer_tool(const Json& json) {
  std::unique_lock lock(m_mutex);
  auto& calls = m_record.transcript.calls;
  if (m_finished || calls.size() >= k_most_events) return tool_answer("This case is over.", true);
  const std::string toolset = text_or(json, "toolset");
  const bool overlapped = !toolset.empty() && m_running[toolset] > 0;
  calls.push_back({m_record.transcript.turns_served(), toolset, text_or(json, "name"),
                   get(json, "input"), overlapped});
  const auto [fit, expected] = m_matcher.match(calls.back());
  m_changed.notify_all();
  if (expected == nullptr) return tool_answer("No call asked for this.", true);
  if (m_plan.probes_overlap && fit == CallMatcher::Fit::exact && is_first_of_batch(*expected)) {
    ++m_running[toolset];
    const size_t own = calls.size();
    m_changed.wait_for(lock, k_overlap_probe, [&] {
      return m_finished || std::any_of(calls.begin() + static_cast<long>(own), calls.end(),
                                       std::mem_fn(&SeenCall::overlapped));
    });
    --m_running[toolset];
  }
  return tool_answer(expected->result, expected->fails);
}

Case::Record Case::finish(Json outcome) {
  if (m_extension) m_extension->finish();
  std::unique_lock lock(m_mutex);
  m_finished = true;
  m_changed.notify_all();
  Record record = std::move(m_record);
  lock.unlock();
  record.transcript.outcome = std::move(outcome);
  record.assessment = assess(m_scenario, record.transcript,
                             m_extension ? m_extension->check(record.transcript) : Findings());
  return record;
}

} // namespace rehearse
