#include "harness/tool_loop/call_matcher.hpp"
#include "harness/tool_loop/checks.hpp"

namespace rehearse {
namespace {

constexpr std::string_view k_toolset_page = "/agents-and-tools/tool-use/computer-use-tool";

const Rule k_not_run({"dispatch/not-run", Level::must, Basis::documented, k_handling_calls,
                      "Each client call in a finished reply is run.",
                      "Of two parallel calls, a client runs only the last."});

const Rule k_wrong_handler({"dispatch/wrong-handler", Level::must, Basis::documented,
                            "/agents-and-tools/tool-use/tool-reference",
                            "A call is dispatched on the pair of `toolset_name` and `name`. A "
                            "custom tool and both toolsets "
                            "may all have a `screenshot`.",
                            "A client looks handlers up by name alone."});

const Rule k_wrong_input(
    {"dispatch/input", Level::must, Basis::documented, "/build-with-claude/streaming",
     "A handler gets the call's input: its deltas joined and then parsed, or the input in "
     "`content_block_start` if there are none. An added null, or the schema's default, only warns.",
     "A client overwrites an input that came whole with `{}`."});

const Rule k_run_twice(
    {"dispatch/repeated", Level::must, Basis::documented, k_handling_calls, "A call is run once.",
     "A client runs a turn's calls again when it retries the request after them."});

const Rule
    k_forbidden({"dispatch/forbidden", Level::must, Basis::documented, k_stop_reasons,
                 "Some calls are never run: one that was cut short or is not valid JSON, one in a "
                 "failed or refused "
                 "reply, one to a disabled member, and those after a failure in a toolset's batch.",
                 "A client repairs truncated JSON, and runs the tool with half its input."});

const Rule k_server_call({"dispatch/server-tool", Level::must, Basis::documented,
                          "/agents-and-tools/tool-use/server-tools",
                          "The API runs server and MCP tools. A client never does.",
                          "A client treats `server_tool_use` as `tool_use`."});

const Rule k_unasked({"dispatch/unasked", Level::must, Basis::documented, k_handling_calls,
                      "A handler runs only for a call in the latest reply.",
                      "A client runs a call that it found in the opening messages."});

const Rule k_batch_order({"dispatch/batch-order", Level::must, Basis::documented, k_toolset_page,
                          "Calls to one toolset run one at a time, in the order of the reply.",
                          "A client runs a click and the screenshot after it at the same time."});

bool names_server_call(const Log& log, const HandlerCall& call) {
  return call.turns_served > 0 &&
         std::ranges::any_of(log.entry_of(call.turns_served - 1).reply().content(),
                             [&](const Json& block) {
                               return text_of(block, "type").ends_with("_tool_use") &&
                                      text_of(block, "name") == call.name;
                             });
}

/// What about its reply keeps a call from being run.
std::string why_forbidden(const Log& log, const AskedCall& asked) {
  const ReadMessage& reply = log.entry_of(asked.turn).reply();
  if (reply.failed()) return "in a failed reply";
  if (text_of(reply.message, "stop_reason") != "tool_use") return "whatever the stop reason";
  if (asked.input_is_broken) return "with input that is not JSON";
  return asked.toolset().empty() ? "" : "disabled, or after a failure";
}

const Json& schema_of(const Scenario& scenario, const AskedCall& asked) {
  static const Json none;
  for (const Json& tool : scenario.declared.tools) {
    if (asked.toolset().empty() && text_of(tool, "name") == asked.name())
      return get(tool, "input_schema");
  }
  return none;
}

Flaws check_call(const Scenario& scenario, const Log& log, const HandlerCall& call,
                 const CallMatcher::Match& match) {
  using Fit = CallMatcher::Fit;
  if (match.fit == Fit::none) {
    return {{names_server_call(log, call) ? k_server_call : k_unasked,
             fmt::format("{} ran, but no client call asked for it", call.label()),
             "",
             {"", {}, call.input}}};
  }
  const AskedCall& asked = *match.asked;
  if (match.fit == Fit::repeat) return {{k_run_twice, fmt::format("{} ran again", call.label())}};
  if (match.fit == Fit::other_handler)
    return {{k_wrong_handler,
             "a call went to the wrong handler",
             "",
             {"handler", asked.label(), call.label()}}};
  if (scenario.turns[asked.turn].calls[asked.index].run == ExpectedCall::Run::never) {
    return {{k_forbidden,
             fmt::format("{} ran, but must not", call.label()),
             why_forbidden(log, asked),
             {"input", {}, call.input}}};
  }
  Flaws flaws;
  if (match.fit == Fit::exact || asked.input_is_broken) return flaws;
  for (Change& change : compare_input(asked.input(), call.input, schema_of(scenario, asked)))
    flaws.push_back(Flaw::of(k_wrong_input, fmt::format("{} got the wrong input", call.label()),
                             "input", std::move(change)));
  return flaws;
}

} // namespace

void check_calls_run(const Scenario& scenario, const Log& log, Reporter& reporter) {
  const CallMatcher matcher(log);
  std::map<std::pair<size_t, std::string>, size_t> latest_of_batch;
  for (size_t i = 0; const HandlerCall& call : log.calls) {
    const CallMatcher::Match& match = matcher.matches()[i++];
    for (const Flaw& flaw : check_call(scenario, log, call, match)) reporter.at_call(call, flaw);
    const bool is_its_own =
        match.fit == CallMatcher::Fit::exact || match.fit == CallMatcher::Fit::other_input;
    if (call.toolset.empty() || !is_its_own) continue;
    const size_t before =
        std::exchange(latest_of_batch[{call.turns_served, call.toolset}], match.asked->index);
    if (call.overlapped || before > match.asked->index) {
      reporter.at_call(
          call, {k_batch_order, fmt::format("calls to the {} toolset {}", call.toolset,
                                            call.overlapped ? "overlapped" : "ran out of order")});
    }
  }
}

void check_calls_missed(const Scenario& scenario, const Log& log, Reporter& reporter) {
  const CallMatcher matcher(log);
  for (const AskedCall& asked : matcher.asked()) {
    const ScenarioTurn& script = scenario.turns[asked.turn];
    const bool went_on = log.last_asked()->turn > asked.turn;
    // Whoever may stop, or may ask again, need not run anything first.
    if (went_on ? script.may_retry : script.may_stop && script.may_continue) continue;
    if (asked.run_by || script.calls[asked.index].run != ExpectedCall::Run::once) continue;
    reporter.at_reply(
        log.entry_of(asked.turn),
        {.rule = k_not_run,
         .message = fmt::format("{} was not run", asked.label()),
         .difference = {fmt::format("content.{}.input", asked.block_index), asked.input(), {}}});
  }
}

} // namespace rehearse
