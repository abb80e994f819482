#include "harness/checks/checks.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

const Rule k_echo_text(
    {"echo/text", Level::must, Basis::documented, k_handling_calls,
     "A reply's text comes back as it was. Blocks may be joined, and empty ones dropped.",
     "A client decodes each chunk alone, and sends back broken characters."});

const Rule k_echo_call({"echo/call", Level::must, Basis::documented, k_handling_calls,
                        "Each `tool_use` comes back with its id, name, input and `toolset_name`.",
                        "A client adds an `action` to a member's input."});

const Rule k_echo_caller(
    {"echo/caller", Level::must, Basis::documented,
     "/agents-and-tools/tool-use/programmatic-tool-calling",
     "A block that came from code keeps its `caller`. A direct caller may be dropped.",
     "A client rebuilds calls from their id, name and input."});

const Rule k_echo_thinking(
    {"echo/thinking", Level::must, Basis::documented, "/build-with-claude/thinking",
     "Thinking and redacted thinking come back unchanged and in place, even with empty text.",
     "A client filters out a block that has only a signature."});

const Rule k_echo_server({"echo/server-block", Level::must, Basis::documented,
                          "/agents-and-tools/tool-use/server-tools",
                          "Server calls, their results and all other blocks come back unchanged "
                          "and in place, unfamiliar ones too.",
                          "A client keeps a fixed list of block types, and drops a newer result."});

const Rule k_echo_search_citation(
    {"echo/search-citation", Level::must, Basis::documented,
     "/agents-and-tools/tool-use/web-search-tool",
     "A web search citation comes back, since its `encrypted_index` is needed in later turns.",
     "A client ignores `citations_delta`."});

const Rule k_echo_citation({"echo/citation", Level::should, Basis::documented,
                            "/build-with-claude/citations",
                            "Citations of documents come back with their text.",
                            "A client sends a cited answer back as plain text."});

const Rule k_echo_added({"echo/added-block", Level::must, Basis::documented, k_handling_calls,
                         "An echo holds no block that the reply did not.",
                         "A client turns a server call into a second, client call."});

const Rule k_echo_order({"echo/order", Level::should, Basis::documented, k_handling_calls,
                         "Text and calls come back in the order in which they came.",
                         "A client moves all text before all calls."});

const Rule& rule_for_block(const Json& block) {
  const std::string_view type = text_of(block, "type");
  return type == "tool_use"           ? k_echo_call
         : type.ends_with("thinking") ? k_echo_thinking
                                      : k_echo_server;
}

std::string block_identity(const Json& block) {
  return fmt::format("{} {}{}", text_of(block, "type"), text_of(block, "id"),
                     text_of(block, "tool_use_id"));
}

bool is_text(const Json& block) {
  return text_of(block, "type") == "text";
}

/// Text counts by where it stands, however it is split into blocks.
Json block_order(const Json& blocks) {
  Json order = Json::array();
  for (const Json& block : items_of(blocks)) {
    const std::string identity(trim(block_identity(block)));
    if (is_text(block) &&
        (trim(text_of(block, "text")).empty() || at_path(order, "-1") == identity))
      continue;
    order.push_back(identity);
  }
  return order;
}

/// The API takes text and client calls anywhere, so long as no call crosses a thinking block.
std::vector<std::string> firm_order(const Json& order) {
  std::vector<std::string> firm;
  int calls = 0;
  for (const auto& name : strings_of(order)) {
    calls += name.starts_with("tool_use") ? 1 : 0;
    if (name == "text" || name.starts_with("tool_use")) continue;
    firm.push_back(name.ends_with("thinking") ? fmt::format("{} after {} calls", name, calls)
                                              : name);
  }
  return firm;
}

class EchoChecker {
public:
  EchoChecker(Assessor& assessor, size_t turn, std::string path, const Json& actual)
      : m_assessor(assessor), m_turn(turn), m_path(std::move(path)), m_actual(actual),
        m_taken(items_of(actual).size()) {}

  void check(const Json& expected) {
    const size_t known = m_assessor.result.findings.size();
    check_text(expected);
    check_citations(expected);
    Json kept = Json::array();
    for (const Json& block : expected) {
      if (is_text(block) || check_block(block)) kept.push_back(block);
    }
    for (size_t i = 0; i < m_taken.size(); ++i) {
      if (m_taken[i] || is_text(m_actual[i])) continue;
      m_assessor.report(k_echo_added, m_turn, "the echo has a block that the reply did not",
                        {path_of(i), nullptr, m_actual[i]});
    }
    if (m_assessor.result.findings.size() == known) check_order(kept);
  }

private:
  std::string path_of(size_t index) const { return join_path(m_path, std::to_string(index)); }

  void check_text(const Json& expected) {
    const std::string sent = joined_text(m_actual);
    std::string_view rest = sent;
    for (const Json& block : expected) {
      const std::string_view piece = is_text(block) ? trim(text_of(block, "text")) : "";
      rest = trim(rest);
      if (!rest.starts_with(piece)) return report_text(expected, sent);
      rest.remove_prefix(piece.size());
    }
    if (!trim(rest).empty()) report_text(expected, sent);
  }

  void report_text(const Json& expected, const std::string& sent) {
    m_assessor.report(k_echo_text, m_turn, "the reply's text came back changed",
                      {m_path, joined_text(expected), sent});
  }

  static Json citations_of(const Json& blocks) {
    Json all = Json::array();
    for (const Json& block : items_of(blocks)) {
      for (Json citation : items_of(block, "citations")) {
        // Only replies have this field.
        if (citation.is_object()) citation.erase("file_id");
        all.push_back(std::move(citation));
      }
    }
    return all;
  }

  void check_citations(const Json& expected) {
    const Json wanted = citations_of(expected);
    if (auto difference = first_difference(wanted, citations_of(m_actual))) {
      m_assessor.report(holds_text(wanted, "web_search_result_location") ? k_echo_search_citation
                                                                         : k_echo_citation,
                        m_turn, "citations were lost or changed",
                        within(m_path + ".*.citations", *difference));
    }
  }

  /// Null unless the block is a client call of the turn before.
  const ExpectedCall* call_of(const Json& block) const {
    const auto& calls = m_assessor.scenario.turns[m_turn - 1].calls;
    const auto found = std::ranges::find(calls, text_of(block, "id"), &ExpectedCall::id);
    return found == calls.end() ? nullptr : &*found;
  }

  /// False if it is not in the echo.
  bool check_block(Json block) {
    const ExpectedCall* call = call_of(block);
    const bool is_broken = call != nullptr && call->input_is_broken;
    const std::string type = text_or(block, "type");
    for (size_t i = 0; i < m_taken.size(); ++i) {
      if (m_taken[i] || block_identity(m_actual[i]) != block_identity(block)) continue;
      m_taken[i] = true;
      if (is_broken) block["input"] = get(m_actual[i], "input");
      // The API ignores this in a request.
      if (type == "fallback" && !has_field(m_actual[i], "trigger")) block.erase("trigger");
      if (auto difference = first_difference(block, m_actual[i])) {
        m_assessor.report(
            difference->path.starts_with("caller") ? k_echo_caller : rule_for_block(block), m_turn,
            fmt::format("a {} block came back changed", type), within(path_of(i), *difference));
      }
      return true;
    }
    // Dropping a call that is broken, or whose reply was cut short, is as safe as answering it with
    // an error.
    const Json& message = m_assessor.scenario.turns[m_turn - 1].read.message;
    const bool is_unfinished = call != nullptr && text_of(message, "stop_reason") != "tool_use";
    if (!is_broken && !is_unfinished)
      m_assessor.report(rule_for_block(block), m_turn, fmt::format("a {} block was dropped", type),
                        {m_path, block, nullptr});
    return false;
  }

  void check_order(const Json& expected) {
    const Json wanted = block_order(expected);
    const Json sent = block_order(m_actual);
    if (wanted == sent) return;
    const Rule* rule = &k_echo_order;
    if (const auto moved = first_difference(firm_order(wanted), firm_order(sent))) {
      rule = &rule_for_block({{"type", split(text_of(moved->expected), ' ')[0]}});
    }
    if (text_of(wanted[0]).ends_with("thinking") && wanted[0] != sent[0]) rule = &k_echo_thinking;
    m_assessor.report(*rule, m_turn, "the reply's blocks came back in another order",
                      {m_path, wanted, sent});
  }

  Assessor& m_assessor;
  size_t m_turn;
  std::string m_path;
  const Json& m_actual;
  std::vector<bool> m_taken;
};

} // namespace

void check_echo(Assessor& assessor, const SeenRequest& previous, const SeenRequest& request) {
  assessor.note_exercised("echo", !request.continues_thread);

  const auto& before = items_of(previous.conversation, "messages");
  const auto& messages = items_of(request.conversation, "messages");
  // A reply to a paused turn joins that turn.
  const bool resumed = !before.empty() && last_assistant_index(before) + 1 == before.size();
  Json expected = resumed ? before.back()["content"] : Json::array();
  for (const Json& block : assessor.scenario.turns[request.turn - 1].echo)
    expected.push_back(block);
  const size_t index = last_assistant_index(messages);
  const bool is_old = !resumed && index < before.size() && index < messages.size() &&
                      same_json(before[index], messages[index]);
  const Json actual =
      index < messages.size() && !is_old ? messages[index]["content"] : Json::array();
  const auto reason =
      text_of(assessor.scenario.turns[request.turn - 1].read.message, "stop_reason");
  if (actual.empty() && (reason == "refusal" || reason == "schema_enforcement_failed")) {
    return; // Such a reply is to be discarded.
  }
  EchoChecker(assessor, request.turn,
              fmt::format("messages.{}.content", is_old ? before.size() : index), actual)
      .check(expected);
}

} // namespace rehearse
