#include "mock_server/rules/review.hpp"
#include "mock_server/rules/schema_validator.hpp"

namespace rehearse {
namespace {

const Rule k_input_examples(
    {"tools/input-example", Level::must, Basis::documented,
     "/agents-and-tools/tool-use/define-tools", "Each of `input_examples` fits the tool's schema.",
     "tools: [{name: a, input_schema: {type: object, required: [q]}, input_examples: [{}]}]",
     "tools: [{name: a, input_schema: {type: object, required: [q]}, input_examples: [{q: 1}]}]"});

} // namespace

void check_input_examples(const Request& request, Review& review) {
  for (const Tool& tool : request.tools) {
    if (tool.kind != ToolKind::custom) continue;
    size_t index = 0;
    for (const Value example : tool.json["input_examples"].items()) {
      if (const auto fault = schema_violation(tool.json["input_schema"], example); !fault.empty()) {
        review.at(k_input_examples, fmt::format("{}.input_examples.{}", request.path(tool), index),
                  "does not match the tool's input_schema: {}", fault);
      }
      ++index;
    }
  }
}

} // namespace rehearse
