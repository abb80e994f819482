#include "harness/checks/checks.hpp"
#include "mock_server/util/text.hpp"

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
     "`content_block_start` if there are none.",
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

bool names_server_call(const ScenarioTurn& turn, const SeenCall& call) {
  return std::ranges::any_of(turn.read.content(), [&](const Json& block) {
    return text_of(block, "type").ends_with("_tool_use") && text_of(block, "name") == call.name;
  });
}

void check_call(Assessor& assessor, const SeenCall& call, const CallMatcher::Match& match) {
  using Fit = CallMatcher::Fit;
  const size_t turn = std::max<size_t>(call.turns_served, 1) - 1;
  const ExpectedCall* expected = match.expected;
  if (match.fit == Fit::none) {
    const bool is_server = names_server_call(assessor.scenario.turns[turn], call);
    assessor.report(is_server ? k_server_call : k_unasked, turn,
                    fmt::format("{} ran, but no client call asked for it", call.label()),
                    {"", nullptr, call.input});
  } else if (match.fit == Fit::repeat) {
    assessor.report(k_run_twice, turn, fmt::format("{} ran again", call.label()));
  } else if (match.fit == Fit::other_handler) {
    assessor.report(k_wrong_handler, turn, "a call went to the wrong handler",
                    {"handler", expected->label(), call.label()});
  } else if (expected->run == ExpectedCall::Run::never) {
    assessor.report(k_forbidden, turn, fmt::format("{} ran, but must not", call.label()),
                    {"input", nullptr, call.input});
  } else if (match.fit == Fit::other_input && !expected->input_is_broken) {
    assessor.report(k_wrong_input, turn, fmt::format("{} got the wrong input", call.label()),
                    within("input", *input_difference(expected->input, call.input)));
  }
}

} // namespace

void check_dispatch(Assessor& assessor) {
  const Transcript& transcript = assessor.transcript;
  std::map<std::pair<size_t, std::string>, const ExpectedCall*> latest;
  for (const SeenCall& call : transcript.calls) {
    const auto match = assessor.calls.match(call);
    check_call(assessor, call, match);
    if (call.toolset.empty() || match.fit != CallMatcher::Fit::exact) continue;
    const ExpectedCall* before =
        std::exchange(latest[{call.turns_served, call.toolset}], match.expected);
    if (call.overlapped || (before != nullptr && before > match.expected)) {
      assessor.report(k_batch_order, call.turns_served - 1,
                      fmt::format("calls to the {} toolset {}", call.toolset,
                                  call.overlapped ? "overlapped" : "ran out of order"));
    }
  }
  for (size_t turn = 0; turn < transcript.turns_served(); ++turn) {
    const ScenarioTurn& expected = assessor.scenario.turns[turn];
    const bool went_on = transcript.requests.back().turn > turn;
    // Whoever may stop, or may ask again, need not run anything first.
    if (went_on ? expected.may_retry : expected.may_stop && expected.may_continue) continue;
    for (const ExpectedCall& call : expected.calls) {
      if (call.run != ExpectedCall::Run::once || assessor.calls.has_run(call)) continue;
      assessor.report(k_not_run, turn, fmt::format("{} was not run", call.label()),
                      {"input", call.input, nullptr});
    }
  }
}

} // namespace rehearse
