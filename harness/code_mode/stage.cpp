#include "harness/code_mode/stage.hpp"

#include "harness/checks/between.hpp"
#include "harness/code_mode/checks.hpp"
#include "harness/host_script/script.hpp"
#include "harness/meaning/text.hpp"
#include "mock_server/api/canonical.hpp"

namespace rehearse::code_mode {
namespace {

bool is_repl(const Tool& tool) {
  return tool.name == "REPL" && tool.json["input_schema"]["properties"]["code"].is_object();
}

/// A host that rightly refuses to start sends nothing, so that alone is no fault.
void check_host_events(const Scenario& scenario, const Log& log, Reporter& reporter) {
  const Findings findings =
      check_host(scenario.host(), time_scale(scenario.host()), log.host_events);
  if (!findings.empty()) check_arrival(scenario, log, reporter);
  reporter.findings.insert(reporter.findings.end(), findings.begin(), findings.end());
}

HttpResponse bad_post(std::string_view why) {
  return json_response(dump({{"error", why}}), 400);
}

} // namespace

HostStage::HostStage(const Json& script) : m_script(script), m_timeline(time_scale(script)) {}

void HostStage::describe(Json& offer, const std::string& case_url) {
  offer["host"] = describe_host(m_script, case_url);
}

HttpResponse HostStage::answer(std::string_view route, const HttpRequest& request) {
  const Json body = try_parse_json(request.body).value_or(nullptr);
  if (!body.is_object()) return bad_post("The body must be a JSON object.");
  const std::string_view name = route.substr(route.find('/') + 1);
  if (route.starts_with("http/")) {
    const Json orders = play_hook(name, body);
    return json_response(text_or(orders, "output"),
                         static_cast<int>(number_or(orders, "status", 200)));
  }
  Json reply = Json::object();
  if (route.starts_with("command/")) {
    reply = play_hook(name, body);
  } else if (route == "mcp") {
    const Json orders = play_hook(text_of(body, "tool"), get(body, "input"));
    reply = {{"content", text_or(orders, "error", text_of(orders, "output"))},
             {"is_error", has_field(orders, "error")}};
  } else if (route == "tool") {
    reply = play_tool({{"name", get(body, "name")}, {"input", get(body, "input")}});
  } else if (route == "user") {
    reply = play_user();
  } else if (route == "prompt" || route == "review" || route == "confirm" || route == "save") {
    reply["allow"] = get(cue({std::string(route), body}), "allow") != false;
  } else if (!note_report(route, body)) {
    return bad_post("A Code Mode case has no such route.");
  }
  return json_response(dump(reply));
}

void HostStage::note_turn(const LogEntry& entry) {
  const Request& request = *entry.request();
  const size_t turn = entry.turn + 1;
  m_timeline.add(
      {"request", {{"turn", turn}, {"repl", std::ranges::any_of(request.tools, is_repl)}}});
  const size_t last_reply = last_reply_index(request);
  for (const Turn& told :
       std::span(request.turns).subspan(last_reply < request.turns.size() ? last_reply + 1 : 0)) {
    for (const Json& block : canonical_json(told.blocks)) {
      const std::string text = text_or(block, "text", joined_text(get(block, "content")));
      m_timeline.add(
          {"told", {{"turn", turn}, {"text", text}, {"is_error", get(block, "is_error") == true}}});
    }
  }
}

void HostStage::hold_turn(size_t turn) {
  for (const Event& event : m_timeline.events()) {
    if (event.kind == "request" && get(event.fields, "turn") == turn + 1)
      m_timeline.hold(answer_to(event));
  }
}

void HostStage::finish(Log& log) {
  m_timeline.release();
  log.host_events = m_timeline.events();
}

std::span<const Check> HostStage::checks() const {
  using Needs = Check::Needs;
  static constexpr auto checks = std::to_array<Check>({
      {.run = check_admissions, .needs = Needs::nothing, .ignores_level = true},
      {.run = check_steps, .needs = Needs::fair_case},
      {.run = check_expectations, .needs = Needs::whole_case},
      {.run = check_outcome, .needs = Needs::whole_case},
      {.run = check_host_events, .needs = Needs::whole_case},
  });
  return checks;
}

const Json& HostStage::answer_to(const Event& event) const {
  static const Json no_answer = Json::object();
  for (const Json& entry : items_of(m_script, "answers")) {
    if (Pattern(entry).matches(event)) return entry;
  }
  return no_answer;
}

const Json& HostStage::cue(const Event& event) {
  m_timeline.add(event);
  const Json& entry = answer_to(event);
  m_timeline.hold(entry);
  return entry;
}

Json HostStage::play_tool(const Json& call) {
  const Json& entry = cue({"call", call});
  m_timeline.add({"done", call});
  return {{"content", text_or(entry, "error", text_or(entry, "result", "ok"))},
          {"is_error", has_field(entry, "error")}};
}

Json HostStage::play_hook(std::string_view name, const Json& input) {
  const Json& entry = cue({"hook", {{"name", name}, {"input", input}}});
  Json orders = Json::object();
  for (const char* key : {"output", "exit", "stderr", "killed", "status", "error"}) {
    if (has_field(entry, key)) orders[key] = entry[key];
  }
  if (get(orders, "output").is_object()) orders["output"] = dump(orders["output"]);
  return orders;
}

Json HostStage::play_user() {
  const size_t index = m_user_steps++;
  m_timeline.add({"idle", {{"number", index + 1}}});
  const auto& steps = items_of(m_script, "user");
  Json step = index < steps.size() ? steps[index] : Json{{"action", "leave"}};
  m_timeline.hold(step);
  for (const char* key : {"until", "at_most", "delay"}) step.erase(key);
  // A host may wait for its open calls before it reports the outcome.
  if (step["action"] == "leave") m_timeline.release();
  return step;
}

bool HostStage::note_report(std::string_view route, Json body) {
  if (route == "screen") {
    for (const Json& row : items_of(body, "rows")) m_timeline.add({"row", row});
    return true;
  }
  if (route != "start" && route != "use") return false;
  if (route == "start") body["refused"] = get(body, "refused") == true;
  m_timeline.add({std::string(route), std::move(body)});
  return true;
}

} // namespace rehearse::code_mode
