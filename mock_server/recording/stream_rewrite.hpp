#pragma once

#include "mock_server/api/reply.hpp"

#include <functional>

namespace rehearse {

/// Each edit changes its argument in place, and says whether it did.
struct StreamEdits {
  /// An event's data, unless it is a delta of text or input.
  std::function<bool(Json&)> event;
  /// A block's deltas joined, and bytes that are not a whole event.
  std::function<bool(std::string&)> text;
  /// A call's input, as one string if it is not whole.
  std::function<bool(Json&)> input;
};

/// Edits a stream. Events that do not change keep their bytes, and chunks keep their times and,
/// as near as can be, their boundaries.
void rewrite_stream(Reply& reply, const StreamEdits& edits);

/// The same for a body that is edited as a whole.
void rewrite_body(Reply& reply, const std::function<bool(std::string&)>& edit);

} // namespace rehearse
