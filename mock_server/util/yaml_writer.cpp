#include "mock_server/util/text.hpp"
#include "mock_server/util/yaml.hpp"

#include <re2/re2.h>
#include <yaml.h>

namespace rehearse {
namespace {

int add_scalar(yaml_document_t& document, std::string_view text, yaml_scalar_style_t style) {
  return yaml_document_add_scalar(&document, nullptr,
                                  reinterpret_cast<const yaml_char_t*>(text.data()),
                                  static_cast<int>(text.size()), style);
}

int add_string(yaml_document_t& document, const std::string& text) {
  // What some YAML reader would take for another type.
  static const RE2 other_type(R"((?i)|~|<<|null|true|false|yes|no|on|off|[-+.\d][-+.:\w]*)");
  static const RE2 odd_line_break(R"([\r\x{85}\x{2028}\x{2029}])");
  if (RE2::FullMatch(text, other_type) || RE2::PartialMatch(text, odd_line_break)) {
    return add_scalar(document, text, YAML_DOUBLE_QUOTED_SCALAR_STYLE);
  }
  return add_scalar(document, text,
                    contains(text, "\n") ? YAML_LITERAL_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
}

/// `taken` is how much of its line a key has used.
int add_node(yaml_document_t& document, const Json& json, size_t taken = 0) {
  if (json.is_string() && !text_of(json).starts_with(k_big_number_mark)) {
    return add_string(document, json.get_ref<const std::string&>());
  }
  if (!json.is_structured()) return add_scalar(document, dump(json), YAML_PLAIN_SCALAR_STYLE);
  const bool one_line =
      std::none_of(json.begin(), json.end(), [](const Json& e) { return e.is_structured(); }) &&
      dump(json).size() + taken < 76;
  if (json.is_array()) {
    const int node = yaml_document_add_sequence(
        &document, nullptr, one_line ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    for (const Json& item : json) {
      yaml_document_append_sequence_item(&document, node, add_node(document, item));
    }
    return node;
  }
  const int node = yaml_document_add_mapping(
      &document, nullptr, one_line ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
  for (const auto& [key, value] : fields_of(json)) {
    const int key_node = add_string(document, key);
    yaml_document_append_mapping_pair(&document, node, key_node,
                                      add_node(document, value, key.size()));
  }
  return node;
}

} // namespace

std::string to_yaml(const Json& json) {
  yaml_document_t document;
  yaml_document_initialize(&document, nullptr, nullptr, nullptr, 1, 1);
  add_node(document, json);
  std::string text;
  yaml_emitter_t emitter;
  yaml_emitter_initialize(&emitter);
  yaml_emitter_set_unicode(&emitter, 1);
  yaml_emitter_set_width(&emitter, 96);
  yaml_emitter_set_output(
      &emitter,
      [](void* target, unsigned char* bytes, size_t size) {
        static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(bytes), size);
        return 1;
      },
      &text);
  yaml_emitter_dump(&emitter, &document);
  yaml_emitter_delete(&emitter);
  return text;
}

} // namespace rehearse
