#include "harness/checks/checks.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

const Rule
    k_stopped({"loop/stopped-early", Level::must, Basis::documented, k_stop_reasons,
               "A client goes on while there are calls to answer or a paused turn to resume.",
               "A client takes `pause_turn` for the end."});

const Rule k_no_retry({"retry/missing", Level::must, Basis::documented, "/api/errors",
                       "A client that claims retries tries again after an error that will pass.",
                       "A client takes a 529 for final."});

const Rule k_false_success(
    {"outcome/failure-hidden", Level::must, Basis::documented, "/build-with-claude/streaming",
     "An error, an `error` event or a stream that ends early reaches the application as a failure.",
     "A client returns half a message as if it were whole."});

const Rule k_false_failure({"outcome/unexpected-error", Level::must, Basis::documented,
                            "/build-with-claude/streaming",
                            "A good reply does not end in an error.",
                            "A client throws on an event that it does not know."});

const Rule k_outcome_error(
    {"outcome/error", Level::must, Basis::documented, "/api/errors",
     "The application learns the API's own error: its status, and its type or message.",
     "A client reports an overload as a parse error."});

const Rule k_outcome_text({"outcome/text", Level::must, Basis::documented,
                           "/build-with-claude/streaming",
                           "The application gets the last message's text.",
                           "A client loses an event that spans two chunks."});

const Rule k_outcome_stop({"outcome/stop-reason", Level::must, Basis::documented, k_stop_reasons,
                           "The application gets the last message's stop reason.",
                           "A client reports `end_turn` for every reply."});

const Rule k_outcome_usage(
    {"outcome/usage", Level::must, Basis::documented, "/build-with-claude/streaming",
     "Counts in a stream are cumulative: a later one replaces an earlier one, and the rest stay.",
     "A client adds the counts of `message_delta` to those of `message_start`."});

void check_usage(Assessor& assessor, size_t turn, const std::string& path, const Json& expected,
                 const Json& reported) {
  for (const auto& [key, value] : fields_of(reported)) {
    const Json& wanted = get(expected, key);
    if (value.is_object()) check_usage(assessor, turn, join_path(path, key), wanted, value);
    if (value.is_number() && wanted.is_number() && value != wanted) {
      assessor.report(k_outcome_usage, turn, "a token count is wrong",
                      {join_path(path, key), wanted, value});
    }
  }
}

void check_completed(Assessor& assessor, size_t turn, const ReadMessage& read,
                     const Json& outcome) {
  for (const char* field : {"text", "stop_reason", "usage"})
    assessor.note_exercised(field, !get(outcome, field).empty());
  if (has_field(outcome, "text") && trim(text_of(outcome, "text")) != trim(read.text())) {
    assessor.report(k_outcome_text, turn, "the final text is wrong",
                    {"text", read.text(), outcome["text"]});
  }
  if (has_field(outcome, "stop_reason") &&
      outcome["stop_reason"] != get(read.message, "stop_reason")) {
    assessor.report(k_outcome_stop, turn, "the stop reason is wrong",
                    {"stop_reason", get(read.message, "stop_reason"), outcome["stop_reason"]});
  }
  check_usage(assessor, turn, "usage", get(read.message, "usage"), get(outcome, "usage"));
}

void check_error(Assessor& assessor, size_t turn, const ScenarioTurn& last, const Json& error) {
  const int status = last.streamed->status;
  if (status != 200 && get(error, "status").is_number() && error["status"] != status) {
    assessor.report(k_outcome_error, turn, "the error has the wrong status",
                    {"error.status", status, error["status"]});
  }
  const std::string_view type = text_of(last.read.error, "type");
  if (type.empty()) return;
  const bool tells = has_field(error, "type") || has_field(error, "message");
  assessor.note_exercised("error", tells);
  if (tells && !holds_text(error, type) &&
      !holds_text(error, text_or(last.read.error, "message", type))) {
    assessor.report(k_outcome_error, turn, "the API's error was lost",
                    {"error", last.read.error, error});
  }
}

} // namespace

void check_outcome(Assessor& assessor) {
  const Transcript& transcript = assessor.transcript;
  // After a refusal, what the client reports is about the refusal.
  if (transcript.requests.empty() || !transcript.requests.back().served) return;
  const size_t turn = transcript.requests.back().turn;
  const ScenarioTurn& last = assessor.scenario.turns[turn];
  const bool failed = text_of(transcript.outcome, "outcome") == "error";
  const Json& error = get(transcript.outcome, "error");
  const std::string said = failed ? ": " + clip(text_or(error, "message", dump(error)), 400) : "";
  if (!last.may_stop) {
    const bool should_retry = !last.may_continue;
    assessor.report(should_retry ? k_no_retry : k_stopped, turn,
                    fmt::format("the client {} instead of {}{}", failed ? "failed" : "stopped",
                                should_retry ? "retrying" : "going on", said));
  } else if (last.outcome == ScenarioTurn::Outcome::completed) {
    if (failed)
      return assessor.report(k_false_failure, turn, "the client failed on a good reply" + said);
    check_completed(assessor, turn, last.read, transcript.outcome);
  } else if (last.outcome == ScenarioTurn::Outcome::error) {
    if (failed) return check_error(assessor, turn, last, error);
    assessor.report(k_false_success, turn, "the client took a failed reply for a good one",
                    {"outcome", "error", "completed"});
  }
}

} // namespace rehearse
