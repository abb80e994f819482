#include "harness/code_mode/stage.hpp"

#include "harness/checks/checks.hpp"
#include "harness/code_mode/checks.hpp"
#include "harness/host_script/script.hpp"

namespace rehearse::code_mode {
namespace {

bool is_repl(const Json& tool) {
  return text_of(tool, "name") == "REPL" &&
         at_path(tool, "input_schema.properties.code").is_object();
}

HttpResponse bad_post(std::string_view why) {
  return json_response(dump({{"error", why}}), 400);
}

} // namespace

Stage::Stage(const Json& script) : m_script(script), m_timeline(time_scale(script)) {}

void Stage::describe(Json& offer, const std::string& case_url) {
  offer["host"] = describe_host(m_script, case_url);
}

HttpResponse Stage::answer(std::string_view route, const HttpRequest& request) {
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

void Stage::on_request(const SeenRequest& request) {
  const size_t turn = request.turn + 1;
  const Event event{
      "request",
      {{"turn", turn}, {"repl", std::ranges::any_of(items_of(request.body, "tools"), is_repl)}}};
  m_timeline.add(event);
  const auto& messages = items_of(request.conversation, "messages");
  const size_t last_reply = last_assistant_index(messages);
  for (size_t i = last_reply < messages.size() ? last_reply + 1 : 0; i < messages.size(); ++i) {
    for (const Json& block : items_of(messages[i], "content")) {
      const std::string text = text_or(block, "text", joined_text(get(block, "content")));
      m_timeline.add(
          {"told", {{"turn", turn}, {"text", text}, {"is_error", get(block, "is_error") == true}}});
    }
  }
  m_timeline.hold(answer_to(event));
}

void Stage::finish() {
  m_timeline.release();
}

Findings Stage::check(const Transcript&) {
  return check_host(m_script, time_scale(m_script), m_timeline.events());
}

const Json& Stage::answer_to(const Event& event) const {
  static const Json no_answer = Json::object();
  for (const Json& entry : items_of(m_script, "answers")) {
    if (Pattern(entry).matches(event)) return entry;
  }
  return no_answer;
}

const Json& Stage::cue(const Event& event) {
  m_timeline.add(event);
  const Json& entry = answer_to(event);
  m_timeline.hold(entry);
  return entry;
}

Json Stage::play_tool(const Json& call) {
  const Json& entry = cue({"call", call});
  m_timeline.add({"done", call});
  return {{"content", text_or(entry, "error", text_or(entry, "result", "ok"))},
          {"is_error", has_field(entry, "error")}};
}

Json Stage::play_hook(std::string_view name, const Json& input) {
  const Json& entry = cue({"hook", {{"name", name}, {"input", input}}});
  Json orders = Json::object();
  for (const char* key : {"output", "exit", "stderr", "killed", "status", "error"}) {
    if (has_field(entry, key)) orders[key] = entry[key];
  }
  if (get(orders, "output").is_object()) orders["output"] = dump(orders["output"]);
  return orders;
}

Json Stage::play_user() {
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

bool Stage::note_report(std::string_view route, Json body) {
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
