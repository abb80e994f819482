#pragma once

#include "harness/meaning/change.hpp"

namespace rehearse {

struct ContentChange : Change {
  enum class Kind { text, citations, block_changed, block_lost, block_added, order };

  ContentChange(Change change, Kind its_kind, std::string its_type = {})
      : Change(std::move(change)), kind(its_kind), type(std::move(its_type)) {}

  Kind kind;
  /// Of the block or the citation. For an order, of a block that may not move, if one did.
  std::string type;
};

/// Whose words a list of blocks holds.
enum class Author {
  /// Its text blocks are paragraphs, which a library may join with white space.
  application,
  /// Its text blocks may end in the middle of a sentence.
  model,
};

/// For the blocks of one turn, or of the system prompt. Text may be cut into other blocks, and
/// client calls may move behind the server's blocks.
std::vector<ContentChange> compare_content(const Json& expected, const Json& actual, Author author);

/// The same for the blocks that are not text.
std::vector<ContentChange> compare_other_blocks(const Json& expected, const Json& actual);

/// For lists of turns in canonical form. In a turn of the user, any other order is harmful.
Changes compare_turns(const Json::array_t& expected, const Json::array_t& actual);

} // namespace rehearse
