#pragma once

#include "mock_server/api/request.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/yaml.hpp"

#include <boost/test/unit_test.hpp>

namespace rehearse::test {

inline Json yaml(std::string_view text) {
  return parse_yaml(text, "test");
}

/// A request with what must outlive it.
struct OwnedRequest {
  explicit OwnedRequest(const Json& body) : document(dump(body)) {}

  Document document;
  Headers headers{{"x-api-key", "dummy"}, {"anthropic-version", "2023-06-01"}};
  Request request{document.root(), headers, Catalog::built_in()};
};

/// Text made of the pieces that trip readers and writers up.
inline std::string awkward_text(Random& random) {
  static const std::vector<std::string> pieces{
      "a", "word ",  " ",      "\n",       "\r\n", "\t", "\"",   "\\",   "é",  "日本",
      "🎭", "\u2028", "\u0085", ": ",       "#",    "- ", "null", "true", "12", "1e3",
      "{", "]",      "data:",  "\x1b[31m", "'",    "%",  "~",    "<<"};
  std::string text;
  for (uint64_t count = random.below(12); count > 0; --count)
    text += pieces[random.below(pieces.size())];
  return text;
}

inline Json random_json(Random& random, int depth = 0) {
  Json json;
  switch (random.below(depth > 3 ? 5 : 7)) {
  case 0: return random.below(3) == 0 ? Json() : Json(random.below(2) == 0);
  case 1: return static_cast<int64_t>(random.next());
  case 2: return random.fraction();
  case 3: return parse_json(std::to_string(random.next() | 1U) + "123456789012345678901", "test");
  case 4: return awkward_text(random);
  case 5:
    json = Json::array();
    for (uint64_t count = random.below(4); count > 0; --count)
      json.push_back(random_json(random, depth + 1));
    return json;
  default:
    json = Json::object();
    for (uint64_t count = random.below(4); count > 0; --count)
      json[awkward_text(random)] = random_json(random, depth + 1);
    return json;
  }
}

inline boost::test_tools::assertion_result has_public_data(boost::unit_test::test_unit_id) {
  boost::test_tools::assertion_result result(fs::exists("../shared/captures"));
  result.message() << "needs the public data in ../shared";
  return result;
}

} // namespace rehearse::test
