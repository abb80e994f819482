#include "mock_server/rules/review.hpp"

#include <re2/re2.h>

namespace rehearse {

void Review::add(Finding finding) {
  if (std::ranges::count(findings, finding.rule, &Finding::rule) < 10) {
    findings.push_back(std::move(finding));
  }
}

Findings review_request(const Request& request) {
  Review review;
  if (request.endpoint == Endpoint::batch_item) {
    check_batch_item(request, review);
  } else {
    check_headers(request.headers, request.catalog, review);
  }
  for (const auto check : {check_shape, check_schemas, check_tools, check_toolsets,
                           check_input_examples, check_thinking, check_parameters, check_mcp,
                           check_pairing, check_programmatic, check_server_calls, check_messages,
                           check_media, check_browser_state, check_tool_search, check_cache}) {
    check(request, review);
  }
  return std::move(review.findings);
}

Findings review_headers(const Headers& headers, const Catalog& catalog) {
  Review review;
  check_headers(headers, catalog, review);
  return std::move(review.findings);
}

std::string written_path(const Finding& finding, Value body) {
  static const RE2 in_messages(R"(messages\.(\d+)(?:\.content\.(\d+))?(.*))");
  size_t turn = 0;
  std::string block;
  std::string rest;
  if (finding.path_form == Finding::PathForm::as_written ||
      !RE2::FullMatch(finding.path, in_messages, &turn, &block, &rest)) {
    return finding.path;
  }
  Messages messages;
  messages.add_those_of(body);
  const auto& extents = messages.extents;
  size_t blocks_before = block.empty() ? 0 : std::stoul(block);
  for (size_t index = 0, merged = 0; index < extents.size(); ++index) {
    if (index > 0 && extents[index].role != extents[index - 1].role) ++merged;
    if (merged != turn) continue;
    if (block.empty()) return fmt::format("messages.{}{}", index, rest);
    if (blocks_before < extents[index].size)
      return fmt::format("messages.{}.content.{}{}", index, blocks_before, rest);
    blocks_before -= extents[index].size;
  }
  return finding.path;
}

Reply refusal_reply(const Finding& failure) {
  const std::string_view code = failure.rule->error_code;
  Reply reply = error_reply(failure.rule->status, failure.message,
                            code.empty() ? Json() : Json{{"error_code", code}});
  reply.headers.emplace_back("x-should-retry", "false");
  reply.headers.emplace_back("rehearse-rule", failure.rule->name);
  return reply;
}

} // namespace rehearse
