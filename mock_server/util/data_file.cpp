#include "mock_server/util/data_file.hpp"

#include "mock_server/util/document.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/shape.hpp"
#include "mock_server/util/text.hpp"
#include "mock_server/util/yaml.hpp"

namespace rehearse {

DataFile::DataFile(std::string name, std::string text)
    : m_name(std::move(name)), m_text(std::move(text)),
      m_root(has_ending(m_name, {".json", ".har"}) ? parse_json(m_text, m_name)
                                                   : parse_yaml(m_text, m_name)) {}

DataFile DataFile::embedded(std::string_view path) {
  return {std::string(path), std::string(find_embedded(path)->content)};
}

std::string DataFile::locate(std::string_view path) const {
  const std::string target = std::string(path) + ".";
  size_t best = 1;
  try {
    parse_yaml(m_text, m_name, [&](const std::string& here, size_t line) {
      if (target.starts_with(here + ".")) best = line;
    });
  } catch (const InputError&) {
    // JSON has a few escapes that YAML lacks. The nearest line so far will do.
  }
  return fmt::format("{}:{}", m_name, best);
}

void DataFile::fail(std::string_view path, std::string_view cause) const {
  throw InputError("{}: {}{}{}", locate(path), path, path.empty() ? "" : ": ", cause);
}

void DataFile::require_shape(const Shapes& shapes, std::string_view shape,
                             int newest_format) const {
  if (m_root.is_null()) fail("", "the file is empty");
  if (number_or(m_root, "format", 1) > newest_format)
    fail("format", "this version of the format needs a newer rehearse");
  const Document document(dump(m_root));
  const auto faults = shapes.check(shape, document.root());
  // A misspelt key also shows as a missing one, and is the better message.
  for (const auto& fault : faults) {
    if (fault.kind == ShapeFault::Kind::unknown_field) fail(fault.path, "unknown key" + fault.hint);
  }
  for (const auto& fault : faults) {
    if (fault.kind == ShapeFault::Kind::null_field) continue;
    const Json& value = at_path(m_root, fault.path);
    const bool unquoted =
        (value.is_number() || value.is_boolean()) && !contains(fault.message, " than ");
    fail(fault.path, fault.message + (unquoted ? "; put text in quotes" : fault.hint));
  }
}

} // namespace rehearse
