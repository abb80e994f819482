#pragma once

#include "harness/meaning/content.hpp"

namespace rehearse {

/// Where a library has words of its own to put around a handler's.
enum class ResultKind {
  plain,
  /// It may name the exception, quote the message or add a trace.
  error,
  /// It may confirm a member's action, and add the browser's state.
  member,
  /// It may do both.
  member_error,
};

/// For the content of a `tool_result`, against the blocks that its handler returned. The text may
/// be encoded as JSON. `other_texts` are what the other handlers returned, which it must not
/// repeat.
std::vector<ContentChange> compare_result(const Json& returned, const Json& sent, ResultKind kind,
                                          const std::vector<std::string>& other_texts = {});

} // namespace rehearse
