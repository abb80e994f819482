#include "harness/checks/checks.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

constexpr std::string_view k_errors_page = "/api/errors";

const Rule k_went_on({"loop/extra-request", Level::must, Basis::documented, k_stop_reasons,
                      "A client stops when the turn is over, its limit of turns or retries is "
                      "reached, or an error is final.",
                      "A client retries a 400, or keeps a loop going after `end_turn`."});

const Rule k_asked_again({"loop/reply-ignored", Level::must, Basis::documented, k_stop_reasons,
                          "The request after a good reply holds that reply.",
                          "After `pause_turn`, a client sends its first request again."});

const Rule k_pause_message({"loop/pause-answered", Level::must, Basis::documented, k_stop_reasons,
                            "A paused turn is resumed by sending it back with no new message.",
                            "A client adds a user message that says to go on."});

const Rule
    k_wrong_container({"loop/container", Level::must, Basis::documented,
                       "/agents-and-tools/tool-use/programmatic-tool-calling",
                       "The container that a request names is the latest that a reply gave.",
                       "A client sends the id of the server call in place of the container's."});

const Rule
    k_retry_changed({"retry/changed", Level::must, Basis::documented, k_errors_page,
                     "A retry sends the same conversation, with nothing of the failed reply in it.",
                     "A client keeps half a tool call from a broken stream."});

const Rule k_retry_early({"retry/too-soon", Level::must, Basis::documented, "/api/rate-limits",
                          "A retry waits for as long as `retry-after-ms` or `retry-after` says.",
                          "A client uses its own back-off after a 429."});

const Rule k_history(
    {"echo/history", Level::must, Basis::documented, "/build-with-claude/prompt-caching",
     "Earlier turns are sent again as they were. Only their thinking may be left out, and what a "
     "compaction replaces.",
     "A client keeps only the latest exchange, or loses a result on its second replay."});

const Rule k_prefix({"cache/prefix-changed", Level::should, Basis::documented,
                     "/build-with-claude/prompt-caching",
                     "The tools, in their order, and the system prompt stay the same from turn to "
                     "turn, or the cache is lost.",
                     "A client loads a found tool by dropping its `defer_loading`."});

Json without_thinking(const Json::array_t& messages, size_t count) {
  Json kept = Json::array();
  for (size_t i = 0; i < std::min(count, messages.size()); ++i) {
    kept.push_back(messages[i]);
    std::erase_if(kept.back()["content"].get_ref<Json::array_t&>(),
                  [](const Json& block) { return text_of(block, "type").ends_with("thinking"); });
  }
  return kept;
}

std::vector<std::string> signatures_in(const Json::array_t& messages) {
  std::vector<std::string> signatures;
  for (const Json& message : messages) {
    for (const Json& block : items_of(message, "content")) {
      if (text_of(block, "type").ends_with("thinking"))
        signatures.push_back(text_or(block, "signature", text_of(block, "data")));
    }
  }
  return signatures;
}

/// The oldest, the newest or all thinking may be left out, but none in the middle.
void check_earlier_thinking(Assessor& assessor, const SeenRequest& previous,
                            const SeenRequest& request) {
  const auto before = signatures_in(items_of(previous.conversation, "messages"));
  const auto now = signatures_in(items_of(request.conversation, "messages"));
  const auto is_kept = [&](const std::string& signature) { return has(now, signature); };
  const auto lost = std::ranges::find_if_not(before, is_kept);
  if (lost == before.end()) return;
  const bool is_gap =
      lost != before.begin() && !now.empty() && std::find(before.begin(), lost, now.back()) == lost;
  assessor.report(is_gap ? k_history : k_prefix, request.turn,
                  fmt::format("a thinking block {}was dropped from an earlier turn",
                              is_gap ? "between others " : ""));
}

void check_history(Assessor& assessor, const SeenRequest& previous, const SeenRequest& request) {
  for (const char* key : {"tools", "system"}) {
    if (auto difference = first_difference(previous.conversation[key], request.conversation[key])) {
      assessor.report(k_prefix, request.turn, fmt::format("{} changed since the last request", key),
                      within(key, *difference));
    }
  }
  const auto& turns = assessor.scenario.turns;
  const bool compacted = std::any_of(
      turns.begin(), turns.begin() + static_cast<long>(request.turn), [](const auto& turn) {
        return std::ranges::any_of(turn.read.content(), [](const Json& block) {
          return text_of(block, "type") == "compaction";
        });
      });
  // A thread's history is the mock's own, and may be more faithful than the client's.
  if (compacted || request.continues_thread != previous.continues_thread) return;
  check_earlier_thinking(assessor, previous, request);
  const auto& before = items_of(previous.conversation, "messages");
  const size_t settled =
      before.size() - (last_assistant_index(before) + 1 == before.size() ? 1 : 0);
  const auto& messages = items_of(request.conversation, "messages");
  Json now = without_thinking(messages, settled);
  // Where a reply was discarded, a new prompt joins the message before it.
  if (messages.size() == settled && settled > 0) {
    auto& blocks = now.back()["content"].get_ref<Json::array_t&>();
    blocks.resize(std::min(blocks.size(), before[settled - 1]["content"].size()));
  }
  if (auto difference = first_difference(without_thinking(before, settled), now)) {
    assessor.report(k_history, request.turn, "an earlier message changed",
                    within("messages", *difference));
  }
}

void check_wait(Assessor& assessor, const SeenRequest& previous, const SeenRequest& request) {
  const Headers& headers = assessor.scenario.turns[previous.turn].streamed->headers;
  const auto number = [&](const char* name) {
    return std::strtod(std::string(header(headers, name)).c_str(), nullptr);
  };
  // The two may disagree, and a client need know only one.
  const double in_ms = number("retry-after-ms");
  const double in_seconds = 1000 * number("retry-after");
  const double wanted =
      in_ms > 0 && in_seconds > 0 ? std::min(in_ms, in_seconds) : std::max(in_ms, in_seconds);
  const double waited = request.milliseconds - previous.milliseconds;
  // Timers round, so a little less is allowed. Load can only make a client later.
  if (waited < 0.9 * wanted - 5) {
    assessor.report(
        k_retry_early, request.turn,
        fmt::format("the retry came before the {} ms that the reply asked for", wanted));
  }
}

void check_container(Assessor& assessor, const SeenRequest& request) {
  const Json& given =
      at_path(assessor.scenario.turns[request.turn - 1].read.message, "container.id");
  const Json& container = get(request.body, "container");
  const Json& sent = container.is_object() ? get(container, "id") : container;
  if (!given.is_null() && !sent.is_null() && sent != given) {
    assessor.report(k_wrong_container, request.turn, "the request names another container",
                    {"container", given, sent});
  }
}

void check_continuation(Assessor& assessor, const SeenRequest& previous,
                        const SeenRequest& request) {
  const ScenarioTurn& turn = assessor.scenario.turns[previous.turn];
  check_history(assessor, previous, request);
  if (turn.read.failed()) return;
  check_echo(assessor, previous, request);
  if (assessor.scenario.host().is_null()) check_results(assessor, request);
  check_container(assessor, request);
  const Json& last = at_path(request.conversation, "messages.-1");
  if (text_of(turn.read.message, "stop_reason") == "pause_turn" &&
      text_of(last, "role") == "user") {
    assessor.report(k_pause_message, request.turn, "a user message follows the paused turn",
                    {"messages.-1", nullptr, last});
  }
}

} // namespace

void check_step(Assessor& assessor, const SeenRequest& previous, const SeenRequest& request) {
  const ScenarioTurn& turn = assessor.scenario.turns[previous.turn];
  if (!turn.may_continue && !turn.may_retry) {
    return assessor.report(k_went_on, request.turn,
                           "the client sent another request where it should have stopped");
  }
  const auto change =
      first_difference(previous.conversation["messages"], request.conversation["messages"]);
  // A client that leaves a thread resends in its own words what the mock had kept in the reply's.
  const bool same_length =
      previous.conversation["messages"].size() == request.conversation["messages"].size();
  const bool is_retry = !change || (previous.continues_thread && !request.continues_thread &&
                                    same_length && turn.may_retry);
  if (is_retry && turn.may_retry) {
    check_wait(assessor, previous, request);
  } else if (is_retry && !turn.echo.empty()) {
    return assessor.report(k_asked_again, request.turn,
                           "the client sent the same conversation again, without the reply");
  } else if (change && !turn.may_continue) {
    return assessor.report(k_retry_changed, request.turn,
                           "after a failed reply, the next request is not the same conversation",
                           within("messages", *change));
  } else {
    check_continuation(assessor, previous, request);
  }
  check_expectations(assessor, request);
}

} // namespace rehearse
