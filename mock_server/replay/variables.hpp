#pragma once

// The kinds of value, other than folders, that differ from run to run.

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace re2 {
class RE2;
}

namespace rehearse {

/// Who wrote a text. Each may vary in all that the one before may, and more.
enum class Writer {
  /// An instruction, in which only folders, secrets and the user's own patterns vary.
  user,
  /// A tool's result, or the echo of a reply that we filled.
  machine,
  /// The system prompt, a tool's description, or a reminder that an agent injects.
  agent,
};

struct VariableType {
  std::string_view name;
  /// If it has a group, that is the value, and the rest only shows where it stands.
  std::shared_ptr<const re2::RE2> pattern;
  Writer least_writer = Writer::machine;
  /// As a test runner names only the slow tests' times.
  bool may_be_absent = false;

  /// What it takes from the start of `text`, which may be nothing, and the value in that.
  struct Match {
    size_t size = 0;
    std::string_view value = {};
  };
  Match match_start(std::string_view text) const;
};

/// How far a request may stray from its recording. Immutable.
struct Tolerance {
  enum class Mode { exact, usual };

  /// Throws InputError for a pattern that RE2 cannot read.
  explicit Tolerance(Mode mode = Mode::usual, const std::vector<std::string>& patterns = {});

  Mode mode;
  bool has_own_patterns;
  /// Ours, which a command that we run shares.
  std::string working_folder;
  std::vector<VariableType> types;
};

} // namespace rehearse
