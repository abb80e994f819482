#include "harness/meaning/result.hpp"
#include "mock_server/api/canonical.hpp"
#include "mock_server/api/message_writer.hpp"
#include "tests/unit/helpers.hpp"

#include <fmt/format.h>

namespace rehearse::test {
namespace {

struct Pair {
  std::string_view expected;
  std::string_view actual;
  /// The subject of each change, after `~` if it is harmless.
  std::string_view changes;
};

void check_pairs(const auto& compare, std::initializer_list<Pair> pairs) {
  for (const Pair& pair : pairs) {
    std::vector<std::string> found;
    for (const Change& change : compare(yaml(pair.expected), yaml(pair.actual)))
      found.push_back((change.weight == Weight::harmless ? "~" : "") + change.subject);
    BOOST_TEST_CONTEXT(pair.expected << " against " << pair.actual) {
      BOOST_TEST(fmt::to_string(fmt::join(found, ", ")) == pair.changes);
    }
  }
}

Json declared_tool(const Json& tool) {
  const Document document(dump(tool));
  return declared_json(Tool(document.root(), Catalog::built_in()));
}

} // namespace

BOOST_AUTO_TEST_SUITE(meaning)

// clang-format off
BOOST_AUTO_TEST_CASE(schemas) {
  check_pairs(compare_schemas, {
      {"{properties: {a: {$ref: '#/$defs/A', description: x}}, $defs: {A: {type: string}}}", "{properties: {a: {type: string, description: x}}}", ""},
      {"{properties: {a: {allOf: [{$ref: '#/$defs/A'}]}}, $defs: {A: {type: string}}}", "{properties: {a: {type: number}}}", "schema's type changed"},
      {"{properties: {next: {$ref: '#'}}}", "{properties: {next: {properties: {next: {$ref: '#'}}}}}", ""},
      {"{properties: {next: {$ref: '#'}}}", "{properties: {next: {properties: {next: {}}}}}", "schema's properties lost"},
      {"{properties: {next: {$ref: '#'}}, title: A}", "{$ref: '#/$defs/N', $defs: {N: {title: A, properties: {next: {$ref: '#/$defs/N'}}}}}", ""},
      {"{$ref: '#/$defs/A', $defs: {A: {$ref: '#/$defs/A'}}}", "{type: string}", "schema's type added"},
      {"{$ref: '#/$defs/A', $defs: {A: {}}}", "{$ref: '#/$defs/A'}", "schema's $ref added"},
      {"{type: [string, 'null'], const: a}", "{anyOf: [{type: 'null'}, {type: string}], enum: [a]}", ""},
      {"{required: [a, b], minimum: 1}", "{required: [b, a], minimum: 1.0, additionalProperties: true}", ""},
      {"{properties: {a: {}}}", "{properties: {a: {}}, required: [a]}", "schema's required changed"},
      {"{}", "{additionalProperties: false}", "schema's additionalProperties added"},
      {"{title: A, properties: {title: {}, b: {}}}", "{properties: {b: {}}}", "~schema's title lost, schema's property lost"},
      {"{default: null}", "{}", "schema's default lost"},
  });
}

BOOST_AUTO_TEST_CASE(tools) {
  check_pairs([](const Json& a, const Json& b) { return compare_fields(declared_tool(a), declared_tool(b)); }, {
      {"{name: a}", "{name: a, type: custom, strict: false, eager_input_streaming: true, cache_control: {type: ephemeral}}", ""},
      {"{name: a}", "{name: a, strict: true}", "strict added"},
      {"{name: a, cache_control: {type: ephemeral, ttl: 1h}}", "{name: a, cache_control: {type: ephemeral, ttl: 5m}}", "ttl lost"},
      {"{type: web_search_20260209, allowed_callers: [direct]}", "{type: web_search_20260209}", "allowed_callers lost"},
      {"{type: web_search_20250305, allowed_domains: [a, b], allowed_callers: [direct]}", "{type: web_search_20250305, allowed_domains: [b, a]}", ""},
      {"{type: mcp_toolset, configs: {a: {enabled: true}}}", "{type: mcp_toolset, default_config: {enabled: true}}", ""},
      {"{type: mcp_toolset, default_config: {defer_loading: true}, configs: {a: {defer_loading: false}}}", "{type: mcp_toolset, default_config: {defer_loading: true}, configs: {a: {}}}", "a lost"},
  });
}

BOOST_AUTO_TEST_CASE(the_order_of_an_echo) {
  const auto compare = [](const Json& expected, const Json& actual) {
    static const Json blocks = yaml(R"({text: {type: text, text: a}, think: {type: thinking, signature: s},
        call: {type: tool_use, id: "1"}, other: {type: tool_use, id: "2"},
        search: {type: server_tool_use, id: "3"}, found: {type: web_search_tool_result, tool_use_id: "3"}})");
    const auto spell = [](const Json& names) {
      Json list = Json::array();
      for (const auto& name : strings_of(names)) list.push_back(blocks[name]);
      return list;
    };
    return compare_content(spell(expected), spell(actual), Author::model);
  };
  check_pairs(compare, {
      {"[text, call, search, found]", "[text, search, found, call]", ""},
      {"[call, search, found, text]", "[search, found, text, call]", ""},
      {"[call, search]", "[search, call]", ""},
      {"[search, found, call]", "[call, search, found]", "~order changed"},
      {"[call, other, search, found]", "[search, found, other, call]", "~order changed"},
      {"[call, text, other]", "[text, call, other]", "~order changed"},
      {"[search, found]", "[found, search]", "order changed"},
      {"[think, text]", "[text, think]", "order changed"},
      {"[think, call]", "[call]", "thinking lost"},
  });
}
// clang-format on

BOOST_AUTO_TEST_CASE(any_change_to_an_input_is_found) {
  Random random(6);
  for (int round = 0; round < 2000; ++round) {
    const Json a{{"value", random_json(random)}};
    const Json b =
        random.below(4) == 0 ? parse_json(dump(a), "test") : Json{{"value", random_json(random)}};
    BOOST_TEST(compare_input(a, b).empty() == same_json(a, b));
  }
}

BOOST_AUTO_TEST_CASE(a_result_may_be_cut_anywhere_and_lose_nothing) {
  Random random(7);
  for (int round = 0; round < 2000; ++round) {
    const std::string text = "(" + awkward_text(random) + ")";
    const Json whole = Json::array({text_block(text)});
    const size_t cut = prefix(text, 1 + random.below(text.size() - 1)).size();
    const std::string head = text.substr(0, cut);
    BOOST_TEST(
        compare_result(whole, {text_block(head), text_block(text.substr(cut))}, ResultKind::plain)
            .empty());
    const auto changes = compare_result(whole, {text_block(head), text_block(text.substr(cut + 1))},
                                        ResultKind::plain);
    BOOST_TEST((!changes.empty() && changes[0].weight == Weight::harmful));
  }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace rehearse::test
