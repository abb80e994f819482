#include "mock_server/util/difference.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/lru.hpp"
#include "mock_server/util/shape.hpp"
#include "mock_server/util/text.hpp"
#include "tests/unit/helpers.hpp"

namespace rehearse::test {
namespace {

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

} // namespace

BOOST_AUTO_TEST_SUITE(util)

BOOST_AUTO_TEST_CASE(any_value_survives_json_and_yaml) {
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    const Json value{{"value", random_json(random)}};
    BOOST_TEST(dump(parse_json(dump(value), "test")) == dump(value));
    BOOST_TEST(dump(yaml(to_yaml(value))) == dump(value));
  }
}

BOOST_AUTO_TEST_CASE(a_string_is_spelt_as_the_library_spells_it) {
  Random random(5);
  for (int i = 0; i < 1000; ++i) {
    const std::string text = awkward_text(random);
    BOOST_TEST(json_string(text) == Json(text).dump());
  }
}

BOOST_AUTO_TEST_CASE(an_index_of_keys_hides_none) {
  Random random(6);
  for (int i = 0; i < 1000; ++i) {
    const Json json = random_json(random);
    const Document document(dump(json));
    const IndexedValue indexed(document.root());
    for (const auto& [key, value] : fields_of(json))
      BOOST_TEST(dump(indexed[key].to_json()) == dump(value));
    BOOST_TEST(!indexed["absent"]["too"]);
  }
}

BOOST_AUTO_TEST_CASE(a_pattern_of_one_class_is_held_to_its_letters_and_length) {
  const Shapes shapes(yaml("{name: 'string /^[a-c_-]{1,3}$/'}"));
  const auto passes = [&](const char* text) {
    return shapes.check("name", Document(dump(text)).root()).empty();
  };
  for (const char* text : {"a", "c-_"}) BOOST_TEST(passes(text));
  for (const char* text : {"", "d", "abca", "a\n", "é"}) BOOST_TEST(!passes(text));
}

BOOST_AUTO_TEST_CASE(integers_keep_their_digits) {
  const std::string text =
      R"([9007199254740993,-123456789012345678901234567890,"\"99999999999999999999999"])";
  BOOST_TEST(dump(parse_json(text, "test")) == text);
  BOOST_TEST(!same_json(yaml("9007199254740993"), yaml("9007199254740992.0")));
  BOOST_TEST(same_json(yaml("{a: 1, b: 2}"), yaml("{b: 2.0, a: 1}")));
}

BOOST_AUTO_TEST_CASE(errors_name_the_line) {
  BOOST_TEST(error_of([] { yaml("a: 1\nb: 2\na: 3"); }) == "test:3: \"a\" is given twice");
  BOOST_TEST(error_of([] { yaml("a: 1\n---\nb: 2"); }) ==
             "test:3: a second document; keep one in each file");
  BOOST_TEST(error_of([] {
               parse_json("{\n\"a\": 1,\n}", "test");
             }).starts_with("test:3: not valid JSON"));
}

BOOST_AUTO_TEST_CASE(a_difference_has_its_path) {
  const auto difference = first_difference(yaml("{a: [1, {b: x}]}"), yaml("{a: [1, {b: y}]}"));
  BOOST_TEST_REQUIRE(difference.has_value());
  BOOST_TEST(difference->path == "a.1.b");
}

BOOST_AUTO_TEST_CASE(printed_text_commands_nothing) {
  BOOST_TEST(printable("é\x1b[2J\n\xff") == R"(é\x1b[2J\n\xff)");
  BOOST_TEST(printable("  ::error::x ##[group]") == R"(  \x3a:error::x \x23#[group])");
}

BOOST_AUTO_TEST_CASE(the_least_recently_used_goes_first) {
  Lru<int> cache(2);
  cache.put(1, 1);
  cache.put(2, 2);
  cache.find(1);
  cache.put(3, 3);
  BOOST_TEST(cache.find(2) == nullptr);
  BOOST_TEST(cache.find(1) != nullptr);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace rehearse::test
