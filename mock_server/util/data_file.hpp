#pragma once

#include "mock_server/util/files.hpp"
#include "mock_server/util/json.hpp"

namespace rehearse {

class Shapes;

/// A YAML or JSON file that can say on which line a value stands.
class DataFile {
public:
  /// These throw an InputError with the file and line.
  DataFile(std::string name, std::string text);
  static DataFile read(const fs::path& path) { return {path.string(), read_file(path)}; }

  /// A built-in file, by its path in the source tree.
  static DataFile embedded(std::string_view path);

  const std::string& name() const { return m_name; }
  const std::string& text() const { return m_text; }
  const Json& root() const { return m_root; }

  /// `file:line` of the value at a dotted path, or else of its nearest parent.
  std::string locate(std::string_view path) const;

  [[noreturn]] void fail(std::string_view path, std::string_view cause) const;

  /// Fails unless the file has the named shape. A key with no value counts as left out.
  void require_shape(const Shapes& shapes, std::string_view shape, int newest_format = 1) const;

private:
  std::string m_name;
  std::string m_text;
  Json m_root;
};

} // namespace rehearse
