#pragma once

#include "mock_server/replay/scripted_reply.hpp"

namespace re2 {
class RE2;
}

namespace rehearse {

/// Replies for the requests that meet some conditions; see docs/mock-server.md. Immutable.
struct Stub {
  /// Where it was written.
  std::string name;
  Json when;
  std::shared_ptr<const re2::RE2> regex;
  /// Given in order for one conversation, and then the last again.
  std::vector<ScriptedReply> replies;

  /// The first condition that the request does not meet, or empty.
  std::string_view unmet_condition(const Request& request) const;
};

/// The shapes of replies, stubs and stub files, as descriptions.
const Json& reply_shapes();

/// A file with a list of `stubs`. These throw InputError.
std::vector<Stub> read_stubs(const DataFile& file);

/// A document that is one stub.
Stub read_stub(const DataFile& file);

} // namespace rehearse
