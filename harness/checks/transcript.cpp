#include "harness/checks/transcript.hpp"

#include "harness/checks/checks.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {

const SeenRequest* Transcript::served(size_t turn) const {
  const auto found = std::ranges::find_if(
      requests, [&](const auto& each) { return each.served && each.turn == turn; });
  return found == requests.end() ? nullptr : &*found;
}

size_t Transcript::turns_served() const {
  return static_cast<size_t>(std::ranges::count(requests, true, &SeenRequest::served));
}

CallMatcher::Match CallMatcher::match(const SeenCall& call) {
  if (call.turns_served == 0) return {Fit::none, nullptr};
  Match best{Fit::none, nullptr};
  int best_rank = 0;
  for (size_t turn = 0; turn < call.turns_served; ++turn) {
    for (const ExpectedCall& expected : m_scenario.turns[turn].calls) {
      const bool same_handler = expected.toolset == call.toolset && expected.name == call.name;
      const bool same_input = !input_difference(expected.input, call.input);
      const bool is_open = turn + 1 == call.turns_served && !has_run(expected);
      const auto consider = [&](int rank, Fit fit, bool applies) {
        if (applies && rank > best_rank)
          std::tie(best_rank, best) = std::pair(rank, Match{fit, &expected});
      };
      consider(7, Fit::exact, is_open && same_handler && same_input);
      consider(6, Fit::other_handler, is_open && expected.name == call.name && same_input);
      consider(5, Fit::repeat, has_run(expected) && same_handler && same_input);
      consider(4, Fit::other_input, is_open && same_handler && expected.input_is_broken);
      consider(3, Fit::other_input, is_open && same_handler);
      consider(2, Fit::other_handler,
               is_open && (expected.name == call.name || (same_input && !call.input.empty())));
    }
  }
  if (best.fit != Fit::none && best.fit != Fit::repeat) m_run.push_back(best.expected);
  return best;
}

bool CallMatcher::has_run(const ExpectedCall& call) const {
  return has(m_run, &call);
}

} // namespace rehearse
