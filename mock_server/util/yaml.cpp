#include "mock_server/util/yaml.hpp"

#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

#include <yaml.h>

#include <map>
#include <set>

namespace rehearse {
namespace {

constexpr int k_max_yaml_depth = 200;
constexpr size_t k_max_alias_bytes = size_t{64} << 20U;
constexpr size_t k_node_bytes = 64;

std::string_view view(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

Json plain_scalar(std::string_view text) {
  if (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL") return {};
  if (text == "true" || text == "True" || text == "TRUE") return true;
  if (text == "false" || text == "False" || text == "FALSE") return false;
  if (text.find_first_not_of("-+.eE0123456789") == std::string_view::npos) {
    if (auto number = try_parse_json(text)) return *number;
  }
  return text;
}

class YamlReader {
public:
  YamlReader(std::string_view text, std::string_view name, const LineObserver& observer)
      : m_text(text), m_name(name), m_observer(observer) {
    yaml_parser_initialize(&m_parser);
    yaml_parser_set_input_string(
        &m_parser, reinterpret_cast<const yaml_char_t*>(text.empty() ? "" : text.data()),
        text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&m_event);
    yaml_parser_delete(&m_parser);
  }

  Json read() {
    Json document;
    while (advance() != YAML_STREAM_END_EVENT) {
      if (m_event.type != YAML_DOCUMENT_START_EVENT) continue;
      advance();
      const size_t first_line = line();
      Json next = node("", 0);
      if (next.is_null()) continue;
      if (!document.is_null()) fail(first_line, "a second document; keep one in each file");
      document = std::move(next);
    }
    return document;
  }

private:
  struct Anchor {
    Json value;
    size_t bytes;
    int height;
  };

  [[noreturn]] void fail(size_t at, std::string_view cause) const {
    throw InputError("{}:{}: {}", m_name, at, cause);
  }

  size_t line() const { return m_event.start_mark.line + 1; }

  yaml_event_type_t advance() {
    yaml_event_delete(&m_event);
    if (yaml_parser_parse(&m_parser, &m_event) != 0) return m_event.type;
    if (m_parser.error == YAML_READER_ERROR) {
      const auto lines = std::ranges::count(m_text.substr(0, m_parser.problem_offset), '\n');
      fail(static_cast<size_t>(lines) + 1,
           fmt::format("{}; save the file as UTF-8 text", m_parser.problem));
    }
    const size_t at = m_parser.problem_mark.line + 1;
    const std::string_view problem = m_parser.problem == nullptr ? "" : m_parser.problem;
    fail(at, fmt::format("not valid YAML: {}{}", problem,
                         contains(problem, "any token") && contains(m_text, "\t")
                             ? " (indent with spaces, not tabs)"
                             : ""));
  }

  Json node(const std::string& path, int depth) {
    reach(depth);
    if (m_event.type == YAML_ALIAS_EVENT) return alias(depth);
    const size_t bytes_before = m_bytes;
    const int deepest_before = std::exchange(m_deepest, depth);
    m_bytes += k_node_bytes;
    std::string anchor;
    Json value;
    if (m_event.type == YAML_SCALAR_EVENT) {
      anchor = view(m_event.data.scalar.anchor);
      value = scalar();
    } else if (m_event.type == YAML_SEQUENCE_START_EVENT) {
      anchor = view(m_event.data.sequence_start.anchor);
      value = Json::array();
      while (advance() != YAML_SEQUENCE_END_EVENT) {
        value.push_back(node(observe(path, std::to_string(value.size())), depth + 1));
      }
    } else {
      anchor = view(m_event.data.mapping_start.anchor);
      value = mapping(path, depth);
    }
    if (!anchor.empty()) {
      charge(m_bytes - bytes_before);
      m_anchors[anchor] = {value, m_bytes - bytes_before, m_deepest - depth};
    }
    m_deepest = std::max(m_deepest, deepest_before);
    return value;
  }

  void reach(int depth) {
    if (depth > k_max_yaml_depth) fail(line(), "nested deeper than the limit of 200 levels");
    m_deepest = std::max(m_deepest, depth);
  }

  void charge(size_t bytes) {
    m_alias_bytes += bytes;
    if (m_alias_bytes > k_max_alias_bytes + 4 * m_text.size()) {
      fail(line(), "aliases expand past the limit of 64 MiB");
    }
  }

  Json alias(int depth) {
    const std::string name(view(m_event.data.alias.anchor));
    const auto found = m_anchors.find(name);
    if (found == m_anchors.end()) fail(line(), fmt::format("no anchor for the alias *{}", name));
    reach(depth + found->second.height);
    charge(found->second.bytes);
    m_bytes += found->second.bytes;
    return found->second.value;
  }

  std::string_view scalar_text() const {
    return {reinterpret_cast<const char*>(m_event.data.scalar.value), m_event.data.scalar.length};
  }

  Json scalar() {
    const std::string_view text = scalar_text();
    const std::string_view tag = view(m_event.data.scalar.tag);
    m_bytes += text.size();
    if (tag.ends_with("binary")) {
      const auto bytes = from_base64(text);
      if (!bytes) fail(line(), "a binary value that is not base64");
      return *bytes;
    }
    const bool plain = m_event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    return plain && !tag.ends_with("str") ? plain_scalar(text) : Json(text);
  }

  /// Python writes a subclass of `str`, such as aiohttp's header name, as a tagged list of its
  /// text.
  std::string key_text(int depth) {
    if (m_event.type == YAML_SCALAR_EVENT) return std::string(scalar_text());
    const size_t first_line = line();
    const bool may_be_text = m_event.type == YAML_ALIAS_EVENT ||
                             (m_event.type == YAML_SEQUENCE_START_EVENT &&
                              contains(view(m_event.data.sequence_start.tag), "python/object"));
    const auto texts = strings_of(may_be_text ? node("", depth + 1) : Json());
    if (texts.size() != 1) fail(first_line, "a key must be text; put it in quotes");
    return texts[0];
  }

  Json mapping(const std::string& path, int depth) {
    std::vector<std::pair<std::string, Json>> fields;
    std::set<std::string> keys;
    Json merged;
    while (advance() != YAML_MAPPING_END_EVENT) {
      const bool is_merge = m_event.type == YAML_SCALAR_EVENT && scalar_text() == "<<" &&
                            m_event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
      std::string key = key_text(depth);
      m_bytes += key.size();
      if (!keys.insert(key).second) fail(line(), fmt::format("\"{}\" is given twice", key));
      const std::string child = observe(path, key);
      advance();
      Json value = node(child, depth + 1);
      if (is_merge) {
        merged = value.is_array() ? std::move(value) : Json::array({std::move(value)});
      } else {
        fields.emplace_back(std::move(key), std::move(value));
      }
    }
    for (const Json& source : items_of(merged)) {
      for (const auto& field : fields_of(source)) {
        if (keys.insert(field.first).second) fields.emplace_back(field);
      }
    }
    Json::object_t object;
    object.reserve(fields.size());
    for (auto& [key, value] : fields) object.emplace_back(std::move(key), std::move(value));
    return object;
  }

  std::string observe(const std::string& path, std::string_view step) const {
    if (!m_observer) return {};
    std::string child = join_path(path, step);
    m_observer(child, line());
    return child;
  }

  std::string_view m_text;
  std::string_view m_name;
  const LineObserver& m_observer;
  yaml_parser_t m_parser{};
  yaml_event_t m_event{};
  std::map<std::string, Anchor> m_anchors;
  size_t m_bytes = 0;
  size_t m_alias_bytes = 0;
  int m_deepest = 0;
};

} // namespace

Json parse_yaml(std::string_view text, std::string_view name, const LineObserver& observer) {
  return YamlReader(without_bom(text), name, observer).read();
}

} // namespace rehearse
