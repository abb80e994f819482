#include "mock_server/rules/review.hpp"

namespace rehearse {
namespace {

constexpr std::string_view k_server_page = "/agents-and-tools/tool-use/server-tools";

const Rule k_server_open({"server-tool/call-left-open", Level::must, Basis::documented,
                          k_server_page,
                          "A server call has its result, unless it is still to run: then only tool "
                          "results may follow it.",
                          "tools: [*web], turns: [[*web_call, *call], [*result, *text]]",
                          "tools: [*web], turns: [[*web_call, *call], [*result]]"});

const Rule k_server_dropped({"server-tool/tool-dropped", Level::must, Basis::documented,
                             k_server_page,
                             "A request that resumes a server call still declares its tool.",
                             "turns: [[*web_call]]", "tools: [*web], turns: [[*web_call]]"});

const Rule k_server_orphan({"server-tool/result-without-call", Level::must, Basis::observed,
                            "https://github.com/anthropics/claude-code/issues/64383",
                            "A server result comes after its call.",
                            "turns: [[*web_result], [*text]]",
                            "turns: [[*web_call, *web_result], [*text]]"});

/// Later assistant turns leave a call open only while code in them keeps calling tools.
bool keeps_calls_open(const Turn& turn) {
  if (turn.role == Role::assistant) return std::ranges::any_of(turn.blocks, &Block::is_from_code);
  return turn.role == Role::system || std::ranges::all_of(turn.blocks, [](const Block& block) {
           return block.kind == BlockKind::tool_result;
         });
}

bool is_provided(const Request& request, const Block& call) {
  // Other tools bring code execution with them, and an MCP tool is not declared by name.
  return call.type != "server_tool_use" || call.name.ends_with("code_execution") ||
         request.find_tool(call.name) != nullptr;
}

} // namespace

void check_server_calls(const Request& request, Review& review) {
  std::unordered_map<std::string_view, bool> has_result;
  for (const Block& block : request.blocks) {
    if (block.kind == BlockKind::server_call) has_result[block.call_id] = false;
    if (block.kind != BlockKind::server_result) continue;
    if (!has_result.contains(block.call_id)) {
      review.at(k_server_orphan, request.path(block),
                "unexpected `tool_use_id` found in `{0}` blocks: {1}. Each `{0}` block must have a "
                "corresponding `{2}` block before it.",
                block.type, block.call_id,
                block.type == "mcp_tool_result" ? "mcp_tool_use" : "server_tool_use");
    }
    has_result[block.call_id] = true;
  }
  if (has_result.empty()) return;
  // From the end, so that each turn is looked at once.
  bool may_be_open = true;
  for (auto turn = request.turns.rbegin(); turn != request.turns.rend(); ++turn) {
    for (const Block& block : turn->blocks) {
      if (block.kind != BlockKind::server_call || has_result[block.call_id]) continue;
      const std::string_view name = block.type == "mcp_tool_use" ? "mcp" : block.name;
      if (!may_be_open) {
        review.at(k_server_open, request.path(*turn),
                  "`{0}` tool use with id `{1}` was found without a corresponding "
                  "`{0}_tool_result` block",
                  name, block.call_id);
      } else if (!is_provided(request, block)) {
        review.at(k_server_dropped, request.path(*turn),
                  "`{0}` tool use with id `{1}` was found, but no `{0}` tool was provided", name,
                  block.call_id);
      }
    }
    may_be_open = may_be_open && keeps_calls_open(*turn);
  }
}

} // namespace rehearse
