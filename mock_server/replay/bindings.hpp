#pragma once

#include "mock_server/api/placeholder.hpp"
#include "mock_server/replay/folders.hpp"
#include "mock_server/replay/variables.hpp"

#include <map>

namespace rehearse {

/// What a request has in place of its recording's secrets, folders, dates and the like. Those
/// values go back into the reply.
class Bindings {
public:
  Bindings(const Tolerance& tolerance, RedactedMark mark) : m_tolerance(&tolerance), m_mark(mark) {}

  /// Binds the folders that two prompts declare. Call it first, as other texts may name them.
  void bind_declared_folders(std::string_view recorded, std::string_view sent);

  /// True if the texts differ only in what may vary, which is then bound.
  bool match(std::string_view recorded, std::string_view sent, Writer writer);

  /// Puts in the request's values, and says whether there were any.
  bool fill(std::string& text) const;

  bool is_empty() const { return m_secrets.empty() && m_values.empty(); }

  /// Secrets do not count.
  size_t count_tolerated() const { return m_values.size(); }

  /// The kinds of value that differ, in words.
  std::string describe_tolerated() const;

private:
  struct Value {
    std::string sent;
    std::string_view type;
  };
  struct Cursor;

  bool pass_literal(Cursor& at);
  bool pass_folder(Cursor& at, size_t same);
  bool pass_variable(Cursor& at, size_t same);
  void bind_folder(const MovedFolder& folder);
  void bind(std::string_view recorded, std::string_view sent, std::string_view type);

  const Tolerance* m_tolerance;
  RedactedMark m_mark;
  /// By placeholder.
  std::map<std::string, std::string, std::less<>> m_secrets;
  /// By recorded value.
  std::map<std::string, Value, std::less<>> m_values;
  /// Recorded and sent, the longest first.
  std::vector<std::pair<std::string, std::string>> m_folders;
};

} // namespace rehearse
