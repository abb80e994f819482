#include "mock_server/rules/review.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

constexpr std::string_view k_system_page = "/build-with-claude/mid-conversation-system-messages";

const Rule k_no_messages({"messages/none", Level::must, Basis::documented, "/api/messages",
                          "A request has from 1 to 100,000 messages, unless it continues a thread.",
                          "messages: []", ""});

const Rule k_empty_message({"messages/empty", Level::must, Basis::observed, k_real_traffic,
                            "Only a last assistant message may be empty.", "turns: [[], Go on.]",
                            "turns: [[]]"});

const Rule k_empty_text(
    {"messages/empty-text", Level::must, Basis::observed,
     "https://github.com/anthropics/claude-code/issues/59812",
     "A text block is not empty, so a client drops one that a reply held. Outside an assistant "
     "message it is not only white space either.",
     R"(turns: [[{type: text, text: ""}, *call], [*result]])",
     R"(turns: [[{type: text, text: " "}, *call], [*result]])"});

const Rule k_prefill({"messages/prefill", Level::must, Basis::documented, "/api/errors",
                      "From Claude 4.6 on, a conversation ends on an assistant message only to "
                      "resume a paused turn.",
                      "turns: [The answer is]", "model: claude-haiku-4-5, turns: [The answer is]"});

const Rule k_prefill_space({"messages/prefill-white-space", Level::must, Basis::observed,
                            k_quoted_errors, "A prefill does not end in white space.",
                            R"(model: claude-haiku-4-5, turns: ["It is "])",
                            "model: claude-haiku-4-5, turns: [It is]"});

const Rule k_block_role(
    {"messages/block-in-wrong-role", Level::must, Basis::documented, "/api/messages",
     "Calls and thinking belong to the assistant, and results to the user. A system message holds "
     "text and tool changes. Under version 2026-10-21 an assistant message holds no document.",
     "messages: [{role: user, content: [*call]}]", "turns: [[*call], [*result]]"});

const Rule k_system_place({"messages/system-placement", Level::must, Basis::documented,
                           k_system_page,
                           "A system message follows a user turn or a server tool's result. It is "
                           "last, or comes before an "
                           "assistant turn.",
                           "messages: [{role: system, content: Be brief.}, *hello]",
                           "messages: [*hello, {role: system, content: Be brief.}]"});

const Rule k_system_model(
    {"messages/system-on-older-model", Level::must, Basis::inferred, k_system_page,
     "Only some models take system messages. None was seen accepted before Claude 4.8.",
     "model: claude-haiku-4-5, messages: [*hello, {role: system, content: Be brief.}]",
     "model: claude-opus-4-8, messages: [*hello, {role: system, content: Be brief.}]"});

bool fits_role(const Request& request, const Block& block, Role role) {
  const bool changes_tools = block.type == "tool_addition" || block.type == "tool_removal";
  switch (block.kind) {
  case BlockKind::text: return true;
  case BlockKind::thinking:
  case BlockKind::tool_use:
  case BlockKind::server_call: return role == Role::assistant;
  case BlockKind::tool_result: return role == Role::user;
  case BlockKind::document:
    return role == Role::user || (role == Role::assistant && request.version < k_current_version);
  case BlockKind::other: return !changes_tools || role == Role::system;
  default: return role != Role::system;
  }
}

void check_text(const Request& request, const Block& block, Role role, std::string_view place,
                Review& review) {
  if (block.kind != BlockKind::text) return;
  if (block.text.empty()) {
    review.say(k_empty_text, request.path(block), "{}: text content blocks must be non-empty",
               place);
  } else if (role != Role::assistant && trim(block.text).empty()) {
    review.say(k_empty_text, request.path(block),
               "{}: text content blocks must contain non-whitespace text", place);
  }
}

void check_system_turn(const Request& request, size_t index, Review& review) {
  const auto& turns = request.turns;
  const bool follows =
      index > 0 && (turns[index - 1].role == Role::user ||
                    (!turns[index - 1].blocks.empty() &&
                     turns[index - 1].blocks.back().kind == BlockKind::server_result));
  const bool precedes = index + 1 == turns.size() || turns[index + 1].role == Role::assistant;
  // One that only changes a setting has no content, and no source says where it may stand.
  if ((!follows || !precedes) && !turns[index].blocks.empty()) {
    review.at(
        k_system_place, request.path(turns[index]),
        "a system message must follow a user message, and be last or precede an assistant message");
  }
  if (request.model != nullptr && request.model->version < 4.8) {
    review.say(k_system_model, request.path(turns[index]),
               "role 'system' is not supported on this model");
  }
}

void check_ending(const Request& request, const Turn& last, Review& review) {
  if (last.role != Role::assistant || last.blocks.empty()) return;
  const bool resumes =
      request.body["resumption"]["token"] || request.body["messages"].items().size() == 0 ||
      std::ranges::any_of(last.blocks, [](const Block& block) {
        return block.kind == BlockKind::server_call || block.kind == BlockKind::server_result ||
               block.type == "compaction";
      });
  if (resumes) return;
  const Block& end = last.blocks.back();
  if (request.model_lacks("prefill") && request.endpoint != Endpoint::count_tokens) {
    review.say(k_prefill, request.path(last),
               "This model does not support assistant message prefill. The conversation must end "
               "with a user message.");
  } else if (end.kind == BlockKind::text && !end.text.empty() &&
             !end.text.ends_with(trim(end.text))) {
    review.say(k_prefill_space, request.path(end),
               "messages: final assistant content cannot end with trailing whitespace");
  }
}

} // namespace

void check_messages(const Request& request, Review& review) {
  if (request.turns.empty()) {
    if (request.body["messages"].is_array() && !request.body["thread"]["previous_message_id"]) {
      review.at(k_no_messages, "messages", "at least one message is required");
    }
    return;
  }
  if (request.turns.size() > 100'000)
    review.at(k_no_messages, "messages", "at most 100000 are allowed");
  for (const Block& block : request.system) {
    if (!block.json.is_string()) check_text(request, block, Role::system, "system", review);
  }
  for (const Turn& turn : request.turns) {
    const bool is_final = turn.role == Role::assistant && &turn == &request.turns.back();
    if (turn.role == Role::system) {
      check_system_turn(request, static_cast<size_t>(&turn - request.turns.data()), review);
    } else if (turn.blocks.empty() && !is_final) {
      review.at(k_empty_message, request.path(turn),
                "all messages must have non-empty content except for the optional final assistant "
                "message");
    }
    for (const Block& block : turn.blocks) {
      check_text(request, block, turn.role, "messages", review);
      if (!fits_role(request, block, turn.role)) {
        review.at(k_block_role, request.path(block), "`{}` blocks are not allowed in `{}` messages",
                  block.type, to_string(turn.role));
      }
    }
  }
  check_ending(request, request.turns.back(), review);
}

} // namespace rehearse
