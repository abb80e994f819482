#include "mock_server/replay/prompt_cache.hpp"
#include "tests/unit/helpers.hpp"

namespace rehearse::test {

struct CacheFixture {
  PromptCache cache;
  Json body = yaml(
      "{model: claude-opus-5, max_tokens: 9, messages: [{role: user, content: [{type: text}]}]}");

  CacheFixture() { body["messages"][0]["content"][0]["text"] = std::string(8000, 'x'); }

  CacheOutcome visit_at(int minutes) {
    return cache.visit(OwnedRequest(body).request, "msg_1",
                       PromptCache::Time(std::chrono::minutes(minutes)));
  }
};

BOOST_FIXTURE_TEST_SUITE(prompt_cache, CacheFixture)

BOOST_AUTO_TEST_CASE(an_entry_lasts_five_minutes_from_its_last_use) {
  body["cache_control"] = yaml("{type: ephemeral}");
  const size_t written = visit_at(0).usage.cache_write_5m;
  BOOST_TEST(written >= 2000U);
  BOOST_TEST(visit_at(4).usage.cache_read == written);
  BOOST_TEST(visit_at(8).usage.cache_read == written);
  const CacheOutcome late = visit_at(14);
  BOOST_TEST(late.usage.cache_write_5m == written);
  BOOST_TEST(late.miss == "the entry expired");
}

BOOST_AUTO_TEST_CASE(or_an_hour) {
  body["cache_control"] = yaml("{type: ephemeral, ttl: 1h}");
  const size_t written = visit_at(0).usage.cache_write_1h;
  BOOST_TEST(visit_at(59).usage.cache_read == written);
  BOOST_TEST(visit_at(120).usage.cache_read == 0U);
}

BOOST_AUTO_TEST_CASE(a_read_looks_back_twenty_positions) {
  body["cache_control"] = yaml("{type: ephemeral}");
  const auto add_blocks = [&](int count) {
    for (int i = 0; i < count; ++i)
      body["messages"][0]["content"].push_back(yaml("{type: text, text: more}"));
  };
  visit_at(0);
  add_blocks(19);
  BOOST_TEST(visit_at(0).usage.cache_read > 0U);
  add_blocks(20);
  BOOST_TEST(visit_at(0).usage.cache_read == 0U);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace rehearse::test
