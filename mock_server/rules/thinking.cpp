#include "mock_server/api/signature.hpp"
#include "mock_server/rules/review.hpp"

namespace rehearse {
namespace {

constexpr std::string_view k_thinking_page = "/build-with-claude/thinking";
constexpr std::string_view k_troubleshooting_page = "/build-with-claude/thinking-troubleshooting";

const Rule k_thinking_model({"thinking/unsupported-by-model", Level::must, Basis::documented,
                             k_troubleshooting_page,
                             "Each model takes some types of thinking only.",
                             "thinking: {type: enabled, budget_tokens: 1024}",
                             "thinking: {type: adaptive}"});

const Rule
    k_thinking_budget({"thinking/budget", Level::must, Basis::documented, k_thinking_page,
                       "The budget is below `max_tokens`, unless thinking is interleaved.",
                       "model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 2048}",
                       "model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 2047}"});

const Rule k_thinking_forced({"thinking/forced-tool", Level::must, Basis::documented,
                              k_thinking_page,
                              "Thinking with a budget does not go with a forced tool.",
                              "model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: "
                              "1024}, tools: [*lookup], tool_choice: {type: any}",
                              "model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: "
                              "1024}, tools: [*lookup], tool_choice: {type: auto}"});

const Rule k_adaptive_forced(
    {"thinking/adaptive-forced-tool", Level::must, Basis::inferred, k_real_traffic,
     "Recordings show adaptive thinking with a forced tool both refused and accepted.",
     "thinking: {type: adaptive}, tools: [*lookup], tool_choice: {type: any}",
     "thinking: {type: disabled}, tools: [*lookup], tool_choice: {type: any}"});

const Rule k_thinking_temperature(
    {"thinking/temperature", Level::must, Basis::observed, k_quoted_errors,
     "With a thinking budget, `temperature` is 1 or left out.",
     "model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 1024}, temperature: 0",
     "model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 1024}, temperature: 1"});

const Rule k_signature(
    {"thinking/signature", Level::must, Basis::documented, k_troubleshooting_page,
     "A thinking block comes back with its signature and text unchanged. The mock verifies the "
     "signatures that it issued, and accepts any other that is not empty.",
     "turns: [[{type: thinking, thinking: Changed., signature: {$signs: Hm.}}, *text], Go on.]",
     "turns: [[{type: thinking, thinking: Hm., signature: {$signs: Hm.}}, *text], Go on.]"});

const Rule k_binding({"thinking/prefix-changed", Level::must, Basis::documented,
                      "/build-with-claude/preserved-thinking/prefix-checks",
                      "On some models a signature also covers the system prompt, the tools and all "
                      "earlier messages.",
                      "model: claude-fable-5-2, turns: [[{type: thinking, thinking: Hm., "
                      "signature: {$signs: Hm.}}, *text], Go on.]",
                      "model: claude-fable-5, turns: [[{type: thinking, thinking: Hm., signature: "
                      "{$signs: Hm.}}, *text], Go on.]"});

const Rule k_binding_beta(
    {"thinking/binding-beta-missing", Level::must, Basis::documented,
     "/build-with-claude/preserved-thinking/prefix-checks", "`block_binding` needs its beta.",
     "thinking: {type: adaptive, block_binding: {prefix_mismatch_behavior: drop_block}}",
     "thinking: {type: adaptive, block_binding: {prefix_mismatch_behavior: drop_block}}, "
     "headers: {anthropic-beta: thinking-binding-controls-2026-08-01}"});

const Rule
    k_thinking_dropped({"thinking/dropped", Level::must, Basis::inferred, k_thinking_page,
                        "With a thinking budget, the turn that a tool loop is in opens with its "
                        "thinking block. The API "
                        "once refused its absence, and now seems to turn thinking off in silence.",
                        "model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 1024}, "
                        "turns: [[*call], [*result]]",
                        "model: claude-haiku-4-5, thinking: {type: enabled, budget_tokens: 1024}, "
                        "turns: [[{type: redacted_thinking, data: c2VjcmV0}, *call], [*result]]"});

std::string unsupported_thinking(const Model& model, std::string_view type) {
  if (type == "adaptive") return "adaptive thinking is not supported on this model";
  if (type == "disabled" && !model.lacks("thinking.between_tools")) {
    return R"(To turn thinking off on this model, send "thinking": {"type": "between_tools"} )"
           R"(instead of {"type": "disabled"}.)";
  }
  return fmt::format(R"("thinking.type.{}" is not supported for this model.{})", type,
                     type == "between_tools"
                         ? ""
                         : R"( Use "thinking.type.adaptive" and )"
                           R"("output_config.effort" to control thinking behavior.)");
}

void check_opening_thought(const Request& request, Review& review) {
  const Turn* opening = nullptr;
  for (auto turn = request.turns.rbegin(); turn != request.turns.rend(); ++turn) {
    if (turn->role == Role::assistant) opening = &*turn;
    if (turn->role == Role::user &&
        (turn->blocks.empty() || turn->blocks[0].kind != BlockKind::tool_result))
      break;
  }
  if (opening != nullptr && opening != &request.turns.back() &&
      std::ranges::find(opening->blocks, BlockKind::thinking, &Block::kind) ==
          opening->blocks.end()) {
    review.at(k_thinking_dropped, request.path(*opening),
              "Expected `thinking` or `redacted_thinking` before the call");
  }
}

void check_thinking_setting(const Request& request, Review& review) {
  const std::string_view type = request.thinking["type"].text();
  if (request.model_lacks(fmt::format("thinking.{}", type))) {
    review.say(k_thinking_model, "thinking.type", "{}", unsupported_thinking(*request.model, type));
  }
  if (request.forces_tool() && (type == "enabled" || type == "adaptive")) {
    review.say(type == "enabled" ? k_thinking_forced : k_adaptive_forced, "tool_choice",
               "Thinking may not be enabled when tool_choice forces tool use.");
  }
  if (request.thinking["block_binding"] && !request.has_beta("thinking-binding-controls-")) {
    review.at(k_binding_beta, "thinking.block_binding",
              "needs the header `anthropic-beta: thinking-binding-controls-2026-08-01`");
  }
  if (type != "enabled") return;
  const Value max_tokens = request.body["max_tokens"];
  if (max_tokens && request.thinking["budget_tokens"].number() >= max_tokens.number() &&
      !request.has_beta("interleaved-thinking-")) {
    review.say(k_thinking_budget, "max_tokens",
               "`max_tokens` must be greater than `thinking.budget_tokens`.");
  }
  if (request.body["temperature"].number(1) != 1) {
    review.say(k_thinking_temperature, "temperature",
               "`temperature` may only be set to 1 when thinking is enabled.");
  }
  check_opening_thought(request, review);
}

void check_signature(const Request& request, const Block& block, uint64_t binding, Review& review) {
  const std::string_view field = block.type == "thinking" ? "signature" : "data";
  const SignatureState state =
      verify(block.json[field].text(), block.json["thinking"].text(), binding);
  if (state == SignatureState::other_conversation) {
    review.at(
        k_binding, request.path(block),
        "Invalid `signature` in `thinking` block. The block is bound to a different conversation. "
        R"(Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to "drop_block".)");
  } else if (state == SignatureState::other_text &&
             &block >= request.last_turn(Role::assistant).blocks.data()) {
    review.at(k_signature, request.path(block),
              "`thinking` or `redacted_thinking` blocks in the latest assistant message cannot be "
              "modified. These blocks must remain as they were in the original response.");
  } else if (state == SignatureState::damaged || state == SignatureState::other_text) {
    review.at(k_signature, request.path(block), "Invalid `{}` in `{}` block", field, block.type);
  }
}

} // namespace

void check_thinking(const Request& request, Review& review) {
  if (request.thinking) check_thinking_setting(request, review);
  const auto on_mismatch = request.thinking["block_binding"]["prefix_mismatch_behavior"].text();
  const bool binds = on_mismatch.empty() ? request.model != nullptr && request.model->binds_thinking
                                         : on_mismatch == "error";
  const auto bindings = binds ? thinking_bindings(request) : std::vector<uint64_t>();
  for (size_t i = 0; i < request.turns.size(); ++i) {
    for (const Block& block : request.turns[i].blocks) {
      if (block.kind == BlockKind::thinking)
        check_signature(request, block, binds ? bindings[i] : 0, review);
    }
  }
}

} // namespace rehearse
