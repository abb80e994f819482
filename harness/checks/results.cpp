#include "harness/checks/checks.hpp"
#include "mock_server/api/canonical.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

const Rule k_result_content(
    {"result/content", Level::must, Basis::documented, k_handling_calls,
     "A call's result holds what its handler returned: its text, perhaps among the library's own "
     "words, "
     "and its other blocks as blocks.",
     "A client sends an image as JSON text, or swaps the results of parallel calls."});

const Rule k_result_reference(
    {"result/tool-reference", Level::must, Basis::documented,
     "/agents-and-tools/tool-use/tool-search-tool",
     "A `tool_reference` that a handler returns is sent as that block. As text it loads no tool.",
     "A client flattens every result to a string."});

const Rule k_result_flag(
    {"result/error-flag", Level::must, Basis::documented, k_handling_calls,
     "A result has `is_error` exactly when its handler failed, or its call was not run.",
     "A client sends a handler's exception as an ordinary result."});

std::string fold_spaces(std::string text) {
  static const RE2 spaces(R"([\s\x{85}\x{2028}\x{2029}]+)");
  RE2::GlobalReplace(&text, spaces, " ");
  return std::string(trim(text));
}

/// A library may fold the text onto one line, or encode it as JSON.
bool carries_text(const std::string& sent, const std::string& wanted) {
  if (sent == wanted || contains(fold_spaces(sent), fold_spaces(wanted))) return true;
  const auto decoded = try_parse_json(sent);
  if (!decoded) return false;
  const auto wanted_json = try_parse_json(wanted);
  return holds_text(*decoded, wanted) || (wanted_json && same_json(*wanted_json, *decoded));
}

void check_result_content(Assessor& assessor, size_t turn, const std::string& path,
                          const ExpectedCall& call, const Json& content) {
  const std::string sent = joined_text(content);
  const Json wanted =
      canonical_blocks(call.result.is_string() ? Json::array({call.result}) : call.result);
  auto unused = items_of(content);
  for (const Json& block : wanted) {
    const std::string_view type = text_of(block, "type");
    if (type == "text") {
      if (carries_text(sent, text_or(block, "text"))) continue;
      return assessor.report(k_result_content, turn,
                             fmt::format("the result of {} lacks its handler's text", call.label()),
                             {path, block["text"], sent});
    }
    const auto found = std::ranges::find_if(unused, [&](const Json& each) {
      return !first_difference(block, each, {.allow_extra_fields = true, .null_is_absent = true});
    });
    if (found == unused.end()) {
      return assessor.report(
          type == "tool_reference" ? k_result_reference : k_result_content, turn,
          fmt::format("the result of {} lacks its handler's {} block", call.label(), type),
          {path, block, content});
    }
    unused.erase(found);
  }
}

void check_result(Assessor& assessor, size_t turn, const std::string& path,
                  const ExpectedCall& call, const Json& result) {
  const bool ran = assessor.calls.has_run(call);
  // A call that wrongly ran, or wrongly did not, has been reported already.
  if (call.run == (ran ? ExpectedCall::Run::never : ExpectedCall::Run::once)) return;
  const bool is_error = get(result, "is_error") == true || get(result, "status") == "failed";
  if (is_error != (!ran || call.fails)) {
    return assessor.report(k_result_flag, turn,
                           fmt::format("{} {}, but its result says otherwise", call.label(),
                                       !ran         ? "was not run"
                                       : call.fails ? "failed"
                                                    : "succeeded"),
                           {path + ".is_error", !is_error, is_error});
  }
  const Json& content = get(result, "content");
  if (ran) return check_result_content(assessor, turn, path + ".content", call, content);
  if (!carries_text(joined_text(content), call.answer)) {
    assessor.report(k_result_content, turn,
                    fmt::format("the answer to {} lacks the documented text", call.label()),
                    {path + ".content", call.answer, joined_text(content)});
  }
}

} // namespace

void check_results(Assessor& assessor, const SeenRequest& request) {
  const auto& messages = items_of(request.conversation, "messages");
  const size_t index = last_assistant_index(messages) + 1;
  if (index >= messages.size()) return;
  // A missing result is the API's to refuse.
  for (size_t i = 0; const Json& block : items_of(messages[index], "content")) {
    const std::string path = fmt::format("messages.{}.content.{}", index, i++);
    for (const ExpectedCall& call : assessor.scenario.turns[request.turn - 1].calls) {
      if (text_of(block, "tool_use_id") == call.id && get(block, "status") != "running") {
        check_result(assessor, request.turn, path, call, block);
      }
    }
  }
}

} // namespace rehearse
