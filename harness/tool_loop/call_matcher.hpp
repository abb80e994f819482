#pragma once

#include "harness/checks/log.hpp"

#include <deque>

namespace rehearse {

/// A `tool_use` block of a reply that was sent.
struct AskedCall {
  size_t turn = 0;
  /// Among the calls of its reply, and among all its blocks.
  size_t index = 0;
  size_t block_index = 0;
  const Json* block = nullptr;
  /// The stream's input was not whole JSON, so no value of it is the right one.
  bool input_is_broken = false;
  /// The index of the handler call that ran it.
  std::optional<size_t> run_by = {};

  std::string_view id() const { return text_of(*block, "id"); }
  std::string_view toolset() const { return text_of(*block, "toolset_name"); }
  std::string_view name() const { return text_of(*block, "name"); }
  const Json& input() const { return get(*block, "input"); }
  std::string label() const { return handler_label(toolset(), name()); }
};

/// Pairs each handler call with the block that it most likely came from.
class CallMatcher {
public:
  enum class Fit { none, other_handler, other_input, repeat, exact };
  struct Match {
    Fit fit = Fit::none;
    /// Null for `Fit::none`.
    const AskedCall* asked = nullptr;
  };

  CallMatcher() = default;

  /// Takes in all of a log, which must outlive this.
  explicit CallMatcher(const Log& log);

  /// Give it the replies and the calls in the order in which they came. A reply must outlive this.
  void add_reply(const ReadMessage& reply);
  Match add_call(const HandlerCall& call);

  const std::deque<AskedCall>& asked() const { return m_asked; }
  /// One for each handler call.
  const std::vector<Match>& matches() const { return m_matches; }

private:
  size_t m_turns = 0;
  std::deque<AskedCall> m_asked;
  std::vector<Match> m_matches;
};

} // namespace rehearse
