#include "mock_server/rules/review.hpp"

namespace rehearse {
namespace {

constexpr std::string_view k_caching_page = "/build-with-claude/prompt-caching";

const Rule k_marker_count({"cache/too-many-markers", Level::must, Basis::documented, k_caching_page,
                           "A request has at most four cache markers. The top-level one counts, "
                           "unless the last block has its own.",
                           "system: [{$times: 5, <<: *text, cache_control: *mark}]",
                           "system: [{$times: 4, <<: *text, cache_control: *mark}]"});

const Rule k_marker_order(
    {"cache/lifetime-order", Level::must, Basis::documented, k_caching_page,
     "One-hour markers come before five-minute ones, in the order tools, system, messages. The "
     "top-level marker has the lifetime of the last block's own.",
     "system: [{<<: *text, cache_control: *mark}, {<<: *text, cache_control: {<<: *mark, ttl: "
     "1h}}]",
     "system: [{<<: *text, cache_control: {<<: *mark, ttl: 1h}}, {<<: *text, cache_control: "
     "*mark}]"});

bool lasts_an_hour(Value marker) {
  return marker["ttl"].text() == "1h";
}

class MarkerChecker {
public:
  explicit MarkerChecker(Review& review) : m_review(review) {}

  size_t count = 0;

  void add(Value marker, const auto& path) {
    if (!marker) return;
    ++count;
    if (lasts_an_hour(marker) && m_short_seen) {
      m_review.at(
          k_marker_order, join_path(path(), "cache_control.ttl"),
          "a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block. "
          "Note that blocks are processed in the following order: `tools`, `system`, `messages`.");
    }
    m_short_seen = m_short_seen || !lasts_an_hour(marker);
  }

private:
  Review& m_review;
  bool m_short_seen = false;
};

} // namespace

void check_cache(const Request& request, Review& review) {
  MarkerChecker markers(review);
  for (const Tool& tool : request.tools)
    markers.add(tool.cache_control, [&] { return request.path(tool); });
  for (const auto* blocks : {&request.system, &request.blocks}) {
    for (const Block& block : *blocks) {
      const auto path = [&] { return request.path(block); };
      for (const Value inner : block.content.items()) markers.add(inner["cache_control"], path);
      markers.add(block.cache_control, path);
    }
  }
  const Value automatic = request.body["cache_control"];
  const Value last = request.blocks.empty() ? Value() : request.blocks.back().cache_control;
  if (!last) {
    markers.add(automatic, [] { return std::string(); });
  } else if (automatic && lasts_an_hour(automatic) != lasts_an_hour(last)) {
    review.at(k_marker_order, "cache_control.ttl",
              "differs from the ttl of the last block's cache_control");
  }
  // A thread's earlier markers were each counted in their own request.
  if (markers.count > 4 && !request.body["thread"]["previous_message_id"]) {
    review.say(k_marker_count, "cache_control",
               "A maximum of 4 blocks with cache_control may be provided. Found {}.",
               markers.count);
  }
}

} // namespace rehearse
