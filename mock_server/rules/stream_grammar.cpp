#include "mock_server/rules/stream_grammar.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

const Rule k_stream_grammar({"stream/grammar", Level::must, Basis::documented,
                             "/build-with-claude/streaming",
                             "A stream has one `message_start`, then blocks in order, one at a "
                             "time. Each event is named by its data's type.",
                             "A delta comes before its block has started."});

const Rule k_stream_unfinished({"stream/unfinished", Level::must, Basis::documented,
                                "/build-with-claude/streaming",
                                "A stream ends with `message_stop` or an `error` event. In a "
                                "recording, which may well keep a broken one, this only warns.",
                                "A saved stream stops in the middle of a block."});

const Rule k_stream_input({"stream/broken-input", Level::should, Basis::documented,
                           "/agents-and-tools/tool-use/fine-grained-tool-streaming",
                           "A call's deltas join into a JSON object, unless `max_tokens` cut it or "
                           "it was streamed eagerly.",
                           "The deltas of a call join into `{\"city\": \"Os`."});

} // namespace

std::vector<StreamFinding> review_stream(const Reply& reply, StreamOrigin origin) {
  if (!reply.is_stream()) return {};
  const ReadMessage read = read_reply(reply);
  std::vector<StreamFinding> findings;
  for (const auto& problem : read.problems) {
    findings.push_back({problem.line, {k_stream_grammar, "", problem.cause}});
    if (origin == StreamOrigin::scripted) findings.back().finding.soften();
  }
  if (origin == StreamOrigin::scripted) return findings;
  const size_t last_line =
      std::max<size_t>(1, static_cast<size_t>(std::ranges::count(reply.bytes(), '\n')));
  for (const auto& [index, input] : read.broken_inputs) {
    findings.push_back(
        {last_line,
         {k_stream_input, "", fmt::format("the input of block {} is not a JSON object", index)}});
  }
  if (!read.complete && read.error.is_null()) {
    findings.push_back(
        {last_line, {k_stream_unfinished, "", "the stream ends before message_stop"}});
    if (origin == StreamOrigin::recorded) findings.back().finding.soften();
  }
  return findings;
}

} // namespace rehearse
