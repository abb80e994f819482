#include "mock_server/util/shape_table.hpp"

#include <cmath>

namespace rehearse {
namespace {

class SchemaWriter {
public:
  explicit SchemaWriter(const Shapes::Table& table) : m_table(table) {}

  Json definitions = Json::object();

  Json spell(const Shape& shape) {
    using Kind = Shape::Kind;
    switch (shape.kind) {
    case Kind::any: return Json::object();
    case Kind::boolean: return {{"type", "boolean"}};
    case Kind::list: return {{"type", "array"}, {"items", refer(*shape.children[0])}};
    case Kind::map:
      return {{"type", "object"}, {"additionalProperties", refer(*shape.children[0])}};
    case Kind::object: return spell_object(shape);
    case Kind::tagged:
    case Kind::either: return spell_alternatives(shape);
    default: return spell_scalar(shape);
    }
  }

private:
  Json refer(const Shape& shape) {
    for (const auto& [name, named] : m_table.named) {
      if (named != &shape) continue;
      if (!definitions.contains(name)) {
        definitions[name] = nullptr;
        Json schema = spell(shape);
        definitions[name] = std::move(schema);
      }
      return {{"$ref", "#/definitions/" + name}};
    }
    return spell(shape);
  }

  static Json spell_scalar(const Shape& shape) {
    if (!shape.words.empty()) return {{"enum", shape.words}};
    const bool text = shape.kind == Shape::Kind::string;
    Json schema{{"type", text                                 ? "string"
                         : shape.kind == Shape::Kind::integer ? "integer"
                                                              : "number"}};
    if (shape.pattern) schema["pattern"] = shape.pattern->pattern();
    if (std::isfinite(shape.min)) schema[text ? "minLength" : "minimum"] = std::lround(shape.min);
    if (std::isfinite(shape.max)) schema[text ? "maxLength" : "maximum"] = std::lround(shape.max);
    return schema;
  }

  Json spell_object(const Shape& shape) {
    Json schema{{"type", "object"}};
    for (const auto& field : shape.fields) {
      Json property = refer(*field.shape);
      if (field.nullable) property = {{"anyOf", {property, {{"type", "null"}}}}};
      schema["properties"][field.name] = std::move(property);
      if (field.required) schema["required"].push_back(field.name);
    }
    if (!shape.open) schema["additionalProperties"] = false;
    return schema;
  }

  Json spell_alternatives(const Shape& shape) {
    Json alternatives = Json::array();
    for (const Shape* child : shape.children) alternatives.push_back(refer(*child));
    for (const auto& variant : shape.fields) {
      Json schema = spell(*variant.shape);
      schema["properties"][shape.tag] = {{"const", variant.name}};
      if (variant.name != shape.default_tag) schema["required"].push_back(shape.tag);
      alternatives.push_back(std::move(schema));
    }
    return {{"anyOf", std::move(alternatives)}};
  }

  const Shapes::Table& m_table;
};

} // namespace

Json Shapes::json_schema(std::string_view name) const {
  SchemaWriter writer(*m_table);
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}};
  schema.update(writer.spell(*m_table->named.find(name)->second));
  schema["definitions"] = std::move(writer.definitions);
  return schema;
}

} // namespace rehearse
