#include "harness/checks/reported.hpp"

#include "harness/meaning/text.hpp"

namespace rehearse {
namespace {

const Rule k_outcome_error(
    {"outcome/error", Level::must, Basis::documented, "/api/errors",
     "The application learns the API's own error: its status, and its type or message. Another of "
     "the API's types fails, and a message that lacks the API's words warns.",
     "A client reports an overload as a parse error."});

const Rule k_outcome_text(
    {"outcome/text", Level::must, Basis::documented, "/build-with-claude/streaming",
     "The application gets the last message's text. Other white space at its ends only warns.",
     "A client loses an event that spans two chunks."});

const Rule k_outcome_stop(
    {"outcome/stop-reason", Level::must, Basis::documented, k_stop_reasons,
     "The application gets the last message's stop reason, stop sequence and stop details.",
     "A client reports `end_turn` for every reply."});

const Rule k_outcome_usage(
    {"outcome/usage", Level::must, Basis::documented, "/build-with-claude/streaming",
     "Counts in a stream are cumulative: a later one replaces an earlier one, and the rest stay. "
     "They may be summed over a resumed turn.",
     "A client adds the counts of `message_delta` to those of `message_start`."});

/// The last reply, and before it the paused ones that it finishes, oldest first.
std::vector<const ReadMessage*> replies_of_last_turn(const Log& log) {
  std::vector<const ReadMessage*> replies{&log.entry_of(log.served.size() - 1).reply()};
  for (size_t turn = log.served.size() - 1; turn-- > 0;) {
    const ReadMessage& reply = log.entry_of(turn).reply();
    const std::string_view reason = text_of(reply.message, "stop_reason");
    if (reply.failed()) continue;
    if (reason != "pause_turn" && reason != "compaction") break;
    replies.insert(replies.begin(), &reply);
  }
  return replies;
}

void add_counts(Json& sum, const Json& usage) {
  for (const auto& [key, value] : fields_of(usage)) {
    if (value.is_object()) add_counts(sum[key] = fields_of(get(sum, key)), value);
    if (value.is_number()) sum[key] = number_or(sum, key, 0) + value.get<double>();
  }
}

void find_wrong_counts(const std::string& path, const Json& expected, const Json& reported,
                       Flaws& flaws) {
  for (const auto& [key, value] : fields_of(reported)) {
    // A library may have fields of its own, and may write 0 for a count that the reply lacks.
    const bool is_count = get(expected, key).is_number() || key.ends_with("input_tokens");
    const Json wanted = get(expected, key).is_number() ? expected[key] : Json(0);
    if (value.is_object()) {
      find_wrong_counts(join_path(path, key), get(expected, key), value, flaws);
    } else if (is_count && !value.is_null() && !same_json(wanted, value)) {
      flaws.push_back(
          {k_outcome_usage, "a token count is wrong", "", {join_path(path, key), wanted, value}});
    }
  }
}

/// Such as `service_tier`.
void find_wrong_labels(const Json& expected, const Json& reported, Flaws& flaws) {
  for (const auto& [key, value] : fields_of(reported)) {
    if (text_of(value).empty() || !get(expected, key).is_string() || expected[key] == value)
      continue;
    flaws.push_back({.rule = k_outcome_usage,
                     .message = "the usage is wrongly labelled",
                     .subject = key,
                     .difference = {join_path("usage", key), expected[key], value},
                     .weight = Weight::harmless});
  }
}

Flaws check_usage(const std::vector<const ReadMessage*>& replies, const Json& reported) {
  Json sum = Json::object();
  for (const ReadMessage* reply : replies) add_counts(sum, get(reply->message, "usage"));
  Flaws against_sum;
  find_wrong_counts("usage", sum, reported, against_sum);
  Flaws against_last;
  if (!against_sum.empty())
    find_wrong_counts("usage", get(replies.back()->message, "usage"), reported, against_last);
  return against_last;
}

void check_text(const std::vector<const ReadMessage*>& replies, const Json& reported,
                Flaws& flaws) {
  const std::string last = replies.back()->text();
  std::string whole;
  for (const ReadMessage* reply : replies) whole += reply->text();
  const bool is_blank = reported.is_string() && text_of(reported).empty();
  // What a refused reply said is to be discarded.
  const bool is_withheld = is_blank && text_of(replies.back()->message, "stop_reason") == "refusal";
  if (reported.is_null() || reported == last || reported == whole || is_withheld) return;
  const bool is_trimmed = reported.is_string() && trim(text_of(reported)) == trim(last);
  flaws.push_back({.rule = k_outcome_text,
                   .message = "the final text is wrong",
                   .subject = is_trimmed ? "ends of text changed"
                              : is_blank ? "text lost"
                                         : "",
                   .difference = {"text", last, reported},
                   .weight = is_trimmed ? Weight::harmless : Weight::harmful});
}

Json without_nulls(const Json& value) {
  Json kept = value.is_object() ? Json::object() : value;
  for (const auto& [key, field] : fields_of(value)) {
    if (!field.is_null()) kept[key] = without_nulls(field);
  }
  return kept;
}

void check_stop(const Json& message, const Json& outcome, Flaws& flaws) {
  for (const std::string key : {"stop_reason", "stop_sequence", "stop_details"}) {
    const Json& reported = get(outcome, key);
    // As with the outcome's own fields, a detail that is null or absent was not told.
    const auto difference =
        first_difference(without_nulls(reported), get(message, key), {.allow_extra_fields = true});
    if (says_nothing(reported) || !difference) continue;
    flaws.push_back(
        {.rule = k_outcome_stop,
         .message = fmt::format("the stop {} wrong",
                                key == "stop_details" ? "details are" : key.substr(5) + " is"),
         .subject = key == "stop_reason" ? "" : key,
         .difference = {join_path(key, difference->path), difference->actual,
                        difference->expected}});
  }
}

/// A stream fails under status 200, so a library may pick one, but not one that blames the request.
void check_error_status(int status, const Json& sent, const Json& reported, Flaws& flaws) {
  if (!reported.is_number() || reported == status) return;
  const int picked = static_cast<int>(std::clamp(reported.get<double>(), 0.0, 999.0));
  const bool blames_request = picked >= 400 && picked < 500 && !should_retry(picked, {}) &&
                              error_type(picked) != text_of(sent, "type");
  if (status == 200 && !blames_request) return;
  flaws.push_back({.rule = k_outcome_error,
                   .message = "the error has the wrong status",
                   .subject = "status",
                   .difference = {"error.status", status, reported},
                   .weight = status == 200 ? Weight::harmless : Weight::harmful});
}

bool is_api_error_type(std::string_view type) {
  const std::array statuses{400, 401, 402, 403, 404, 409, 413, 429, 500, 504, 529};
  return std::ranges::any_of(statuses, [&](int status) { return error_type(status) == type; });
}

/// A library may have types of its own, and may quote the API's message within its own words.
void check_error_words(int status, const Json& sent, const Json& reported, Flaws& flaws) {
  const std::string_view type = text_of(sent, "type");
  if (type.empty() || !(has_field(reported, "type") || has_field(reported, "message"))) return;
  const bool tells_type = holds_text(reported, type);
  const bool tells_message =
      contains(letters_of(dump(reported)), letters_of(text_or(sent, "message", type)));
  const std::string_view named = text_of(reported, "type");
  if (!tells_type && !tells_message) {
    flaws.push_back({k_outcome_error, "the API's error was lost", "", {"error", sent, reported}});
  } else if (!tells_type && is_api_error_type(named) && named != error_type(status)) {
    flaws.push_back(
        {k_outcome_error, "the error has the wrong type", "type", {"error.type", type, named}});
  } else if (!tells_message && has_field(reported, "message")) {
    flaws.push_back({.rule = k_outcome_error,
                     .message = "the API's message was lost",
                     .subject = "message",
                     .difference = {"error.message", get(sent, "message"), reported["message"]},
                     .weight = Weight::harmless});
  }
}

} // namespace

Flaws check_reported_message(const Log& log) {
  const auto replies = replies_of_last_turn(log);
  Flaws flaws = check_usage(replies, get(log.outcome, "usage"));
  find_wrong_labels(get(replies.back()->message, "usage"), get(log.outcome, "usage"), flaws);
  check_text(replies, get(log.outcome, "text"), flaws);
  check_stop(replies.back()->message, log.outcome, flaws);
  return flaws;
}

Flaws check_reported_error(const Log& log) {
  const LogEntry& last = log.entry_of(log.served.size() - 1);
  const Json& error = get(log.outcome, "error");
  const int status = last.exchange->answer.reply->status;
  Flaws flaws;
  check_error_status(status, last.reply().error, get(error, "status"), flaws);
  check_error_words(status, last.reply().error, error, flaws);
  return flaws;
}

} // namespace rehearse
