#include "harness/tool_loop/call_matcher.hpp"

#include "mock_server/util/difference.hpp"

namespace rehearse {

CallMatcher::CallMatcher(const Log& log) {
  for (const HandlerCall& call : log.calls) {
    while (m_turns < call.turns_served) add_reply(log.entry_of(m_turns).reply());
    add_call(call);
  }
  while (m_turns < log.served.size()) add_reply(log.entry_of(m_turns).reply());
}

void CallMatcher::add_reply(const ReadMessage& reply) {
  for (size_t i = 0, calls = 0; i < reply.content().size(); ++i) {
    if (text_of(reply.content()[i], "type") != "tool_use") continue;
    m_asked.push_back({.turn = m_turns,
                       .index = calls++,
                       .block_index = i,
                       .block = &reply.content()[i],
                       .input_is_broken = reply.broken_inputs.contains(i)});
  }
  ++m_turns;
}

CallMatcher::Match CallMatcher::add_call(const HandlerCall& call) {
  AskedCall* best = nullptr;
  Fit best_fit = Fit::none;
  int best_rank = 0;
  for (AskedCall& asked : m_asked) {
    const bool same_name = asked.name() == call.name;
    const bool same_handler = same_name && asked.toolset() == call.toolset;
    // A library may fill arguments in, and that is judged later.
    const bool has_input =
        !first_difference(asked.input(), call.input, {.allow_extra_fields = true});
    const bool same_input = has_input && same_json(asked.input(), call.input);
    const bool is_open = asked.turn + 1 == m_turns && !asked.run_by;
    const auto consider = [&](int rank, Fit fit, bool applies) {
      if (applies && rank > best_rank)
        std::tie(best_rank, best_fit, best) = std::tuple(rank, fit, &asked);
    };
    consider(8, Fit::exact, is_open && same_handler && same_input);
    consider(7, Fit::other_handler, is_open && same_name && same_input);
    consider(6, Fit::repeat, asked.run_by && same_handler && same_input);
    consider(5, Fit::other_input, is_open && same_handler && asked.input_is_broken);
    consider(4, Fit::other_input, is_open && same_handler && has_input);
    consider(3, Fit::other_input, is_open && same_handler);
    consider(2, Fit::other_handler, is_open && (same_name || (same_input && !call.input.empty())));
  }
  if (best != nullptr && best_fit != Fit::repeat) best->run_by = m_matches.size();
  return m_matches.emplace_back(Match{best_fit, best});
}

} // namespace rehearse
