#include "mock_server/util/error.hpp"
#include "mock_server/util/shape_table.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

/// Every call and result has an id to match, and a table does that far sooner than RE2.
void find_alphabet(Shape& shape) {
  static const RE2 one_class(R"(\^\[[^\]]+\](?:\+|\{1,(\d+)\})\$)");
  std::string longest;
  if (!RE2::FullMatch(shape.pattern->pattern(), one_class, &longest)) return;
  shape.longest_word = longest.empty() ? SIZE_MAX : std::stoul(longest);
  for (char c = ' '; c <= '~'; ++c) {
    shape.alphabet[static_cast<size_t>(c)] = RE2::PartialMatch({&c, 1}, *shape.pattern);
  }
}

class ShapeCompiler {
public:
  ShapeCompiler(const Json& descriptions, Shapes::Table& table)
      : m_descriptions(descriptions), m_table(table) {}

  const Shape* named(std::string_view name) {
    if (const auto found = m_table.named.find(name); found != m_table.named.end()) {
      return found->second;
    }
    if (!has_field(m_descriptions, name)) throw InputError("\"{}\" is not a shape", name);
    // It has its name before it is filled, so that it can refer to itself.
    Shape& shape = m_table.storage.emplace_back();
    m_table.named.emplace(name, &shape);
    fill(shape, get(m_descriptions, name));
    return &shape;
  }

private:
  const Shape* compile(const Json& description) {
    if (has_field(m_descriptions, text_of(description))) return named(text_of(description));
    Shape& shape = m_table.storage.emplace_back();
    fill(shape, description);
    return &shape;
  }

  void fill(Shape& shape, const Json& description) {
    if (description.is_array()) {
      shape.kind = Shape::Kind::list;
      shape.children = {compile(at_path(description, "0"))};
    } else if (description.is_object()) {
      shape.tag = text_of(description, "$by");
      shape.default_tag = text_of(description, "$default");
      shape.kind = shape.tag.empty() ? Shape::Kind::object : Shape::Kind::tagged;
      add_fields(shape, description);
    } else if (contains(text_of(description), " | ")) {
      shape.kind = Shape::Kind::either;
      for (const auto part : split(text_of(description), '|')) {
        shape.children.push_back(compile(part));
      }
    } else {
      fill_term(shape, text_of(description));
    }
  }

  void add_fields(Shape& shape, const Json& description) {
    for (const auto& [key, value] : fields_of(description)) {
      if (key.starts_with('$')) continue;
      std::string name = key.substr(0, key.find_first_of("!~"));
      if (has_name(shape, name)) continue;
      shape.fields.push_back(
          {std::move(name), compile(value), contains(key, "!"), contains(key, "~")});
      shape.required_count += shape.fields.back().required ? 1 : 0;
    }
    shape.open = shape.open || get(description, "$open") == true;
    for (const auto& base : strings_of(get(description, "$with"))) {
      add_fields(shape, get(m_descriptions, base));
    }
  }

  static bool has_name(const Shape& shape, std::string_view name) {
    return std::ranges::find(shape.fields, name, &Shape::Field::name) != shape.fields.end();
  }

  void fill_term(Shape& shape, std::string_view term) {
    using Kind = Shape::Kind;
    static const std::map<std::string_view, Kind> kinds{
        {"any", Kind::any},         {"string", Kind::string}, {"enum", Kind::string},
        {"integer", Kind::integer}, {"number", Kind::number}, {"boolean", Kind::boolean},
        {"object", Kind::object},   {"list", Kind::list},     {"map", Kind::map}};
    const std::string_view head = term.substr(0, term.find(' '));
    const std::string rest(trim(term.substr(head.size())));
    if (!kinds.contains(head)) throw InputError("\"{}\" is not a shape", term);
    shape.kind = kinds.at(head);
    shape.open = head == "object";
    shape.is_restricted = !rest.empty();
    if (head == "list" || head == "map") {
      shape.children = {compile(rest)};
    } else if (head == "enum") {
      for (const auto word : split(rest, ' ')) shape.words.emplace_back(word);
    } else if (rest.starts_with('/')) {
      shape.pattern = std::make_unique<RE2>(rest.substr(1, rest.size() - 2));
      find_alphabet(shape);
    } else if (const size_t dots = rest.find(".."); dots != std::string::npos) {
      if (dots > 0) shape.min = std::strtod(rest.c_str(), nullptr);
      if (dots + 2 < rest.size()) shape.max = std::strtod(&rest[dots + 2], nullptr);
    }
  }

  const Json& m_descriptions;
  Shapes::Table& m_table;
};

} // namespace

Shapes::Shapes(const Json& descriptions) : m_table(std::make_unique<Table>()) {
  ShapeCompiler compiler(descriptions, *m_table);
  for (const auto& field : fields_of(descriptions)) compiler.named(field.first);
}

Shapes::~Shapes() = default;

} // namespace rehearse
