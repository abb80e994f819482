#include "harness/reference/code_mode/host.hpp"

#include "harness/reference/code_mode/dispatcher.hpp"
#include "harness/reference/code_mode/launch.hpp"
#include "harness/reference/conversation.hpp"
#include "mock_server/api/message_writer.hpp"

#include <fmt/format.h>

namespace rehearse::code_mode {
namespace {

constexpr std::string_view k_repl_tool = R"json({
  "name": "REPL",
  "description": "Runs JavaScript with $`command`, edit(path, old, new) and tool(name, input). Only the last expression's value comes back.",
  "input_schema": {
    "type": "object",
    "properties": {"code": {"type": "string"}, "run_in_background": {"type": "boolean"}},
    "required": ["code"]
  }
})json";

Json first_request(const Machine& machine, bool code_mode) {
  Json request = machine.request();
  if (code_mode) request["tools"].push_back(parse_json(k_repl_tool, "the REPL tool"));
  return request;
}

/// The conversation: the model's turns, and what the user does between them.
class Session {
public:
  Session(const Json& offer, const Machine& machine, ApiClient& api, bool code_mode)
      : m_machine(machine), m_code_mode(code_mode), m_max_turns(number_or(offer, "max_turns", 1)),
        m_conversation(api, first_request(machine, code_mode)), m_dispatcher(machine, code_mode) {}

  Json run() {
    converse();
    while (text_of(m_outcome, "outcome") == "completed") {
      const Json step = m_machine.post("user");
      if (text_of(step, "action") == "leave") break;
      obey(step);
    }
    return m_outcome;
  }

private:
  /// A change of `settings` needs nothing: they are read only at the start.
  void obey(const Json& step) {
    const std::string_view action = text_of(step, "action");
    CallGate& gate = m_dispatcher.gate();
    if (action == "message") {
      gate.note_user_message();
      const std::string text = text_or(step, "text");
      if (gate.hooks().before_text(text, "user").ruling == Ruling::deny) return;
      if (tell(Json::array({text_block(text)}))) converse();
    } else if (action == "wait") {
      m_dispatcher.wait_for_code();
      if (tell(Json::array())) converse();
    } else if (action == "mode") {
      gate.set_mode(text_or(step, "mode"));
    } else if (action == "look") {
      m_machine.post("screen", {{"rows", rows()}});
    } else if (action == "use") {
      m_machine.post("use", {{"feature", get(step, "feature")}, {"blocked", m_code_mode}});
    }
  }

  /// Adds a user message of `blocks` and any news of background code. False if it would be empty.
  bool tell(Json blocks) {
    for (const std::string& news : m_dispatcher.take_news()) blocks.push_back(text_block(news));
    if (blocks.empty()) return false;
    m_conversation.add_user_message(std::move(blocks));
    return true;
  }

  void converse() {
    for (int turn = 1;; ++turn) {
      const ApiClient::Response response = m_conversation.next_reply();
      m_outcome = response.outcome();
      if (text_of(m_outcome, "stop_reason") != "tool_use" || turn >= m_max_turns) return;
      Json results = Json::array();
      for (const Json& block : response.read.content()) {
        if (text_of(block, "type") == "tool_use") results.push_back(answer(block));
      }
      if (!tell(std::move(results))) return;
    }
  }

  Json answer(const Json& block) {
    const auto [text, failed] = m_dispatcher.call({text_or(block, "name"), get(block, "input")});
    return {{"type", "tool_result"},
            {"tool_use_id", get(block, "id")},
            {"content", text.empty() ? "(no output)" : text},
            {"is_error", failed}};
  }

  Json rows() const {
    Json rows = Json::array();
    for (const Call& call : m_dispatcher.history()) {
      const bool is_code = call.name == k_repl;
      std::string text = is_code ? "Code" : call.name;
      for (const Json& value : call.input) text += fmt::format(" {}", text_of(value));
      rows.push_back({{"view", "transcript"}, {"text", text}, {"folded", is_code}});
      if (!is_code) rows.push_back({{"view", "conversation"}, {"text", text}, {"folded", false}});
    }
    return rows;
  }

  const Machine& m_machine;
  const bool m_code_mode;
  const double m_max_turns;
  Conversation m_conversation;
  Dispatcher m_dispatcher;
  Json m_outcome;
};

} // namespace

Json run_host(const Json& offer, ApiClient& api) {
  const Machine machine(offer);
  const auto [code_mode, notice, refused] = launch(machine);
  machine.post("start", {{"code_mode", code_mode}, {"notice", notice}, {"refused", refused}});
  if (refused) return {{"outcome", "completed"}};
  return Session(offer, machine, api, code_mode).run();
}

} // namespace rehearse::code_mode
