#pragma once

#include "mock_server/recording/recording.hpp"
#include "mock_server/replay/stub.hpp"
#include "mock_server/rules/rule.hpp"

#include <unordered_set>

namespace rehearse {

/// A recorded exchange, ready to be matched. Immutable.
struct RecordedReply {
  /// `file:line`
  std::string name;
  size_t line = 0;
  std::shared_ptr<const Reply> reply;
  std::optional<RecordedRequest> request;
  std::shared_ptr<const ThreadLink> history;
  /// Of all that must be the same. 0 without a request.
  uint64_t key = 0;
  /// Of the other fields, which only choose between exchanges with one key.
  uint64_t settings = 0;
  /// Hash of the tool count, block types and call ids; narrows the candidates for a loose match.
  uint64_t outline = 0;
  /// A hash for each block of the messages, and 0 for one with a placeholder in it.
  std::vector<uint64_t> blocks;
  /// The conversation, if it has placeholders and so cannot be found by its key.
  Json redacted;

  /// The reply, with the values that a matching request has for its placeholders.
  std::shared_ptr<const Reply> reply_to(const Request& asked) const;
};

/// What one file gives the mock.
struct LoadedFile {
  std::vector<Stub> stubs;
  std::vector<RecordedReply> exchanges;
};

/// What tells requests to a route without a conversation apart.
uint64_t route_key(const RecordedRequest& request);

/// Rebuilds the recording's threads, so that any client matches, with or without them.
LoadedFile index_recording(Recording recording, const Catalog& catalog);

/// Finds replies by the content of requests. Immutable, and so thread-safe.
class Library {
public:
  using Matches = std::vector<const RecordedReply*>;

  Library() = default;
  explicit Library(std::vector<std::shared_ptr<const LoadedFile>> files);

  /// `library`, and after it exchanges that have their requests. Most of the index is shared, so
  /// that adding them one by one takes time by their number, times its logarithm.
  static std::shared_ptr<const Library> extend(std::shared_ptr<const Library> library,
                                               std::shared_ptr<const LoadedFile> added);

  bool is_empty() const { return m_files.empty(); }
  const Stub* find_stub(const Request& request) const;

  /// The recordings of this request, in order. `conversation` is its `conversation_hash`.
  Matches find(const Request& request, uint64_t conversation) const;

  /// The same for a route without a conversation. `route` is its `route_key`. An upload that was
  /// recorded without its content, or with a secret in it, stands for any.
  Matches find(const RecordedRequest& request, uint64_t route) const;

  /// Exchanges that were recorded without their request.
  const Matches& unkeyed() const { return m_earlier ? m_earlier->unkeyed() : m_unkeyed; }

  /// Names the nearest recording and the first difference, or else the nearest stub. It does
  /// not look among the exchanges that `extend` added.
  Finding explain_miss(const Request& request) const;

private:
  Matches with_key(uint64_t key) const;
  bool has_outline(uint64_t outline) const;
  Matches find_cleaned(const Request& request) const;
  Matches find_redacted(const Request& request) const;

  /// What this one extends, or null.
  std::shared_ptr<const Library> m_earlier;
  std::vector<std::shared_ptr<const LoadedFile>> m_files;
  std::vector<const Stub*> m_stubs;
  Matches m_conversations;
  Matches m_redacted;
  Matches m_unkeyed;
  std::unordered_map<uint64_t, Matches> m_index;
  std::unordered_set<uint64_t> m_outlines;
};

} // namespace rehearse
