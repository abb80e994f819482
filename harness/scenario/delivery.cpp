#include "harness/scenario/delivery.hpp"

#include "mock_server/util/error.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

#include <set>

namespace rehearse {
namespace {

void append_recut(std::string& stream, Json event, std::string_view text, Random& random) {
  const std::string key(fragment_key(event["delta"]));
  const size_t longest = std::max<size_t>(12, text.size() / 6);
  do {
    size_t size = std::min(text.size(), 1 + random.below(longest));
    while (size < text.size() && is_continuation_byte(text[size])) ++size;
    event["delta"][key] = text.substr(0, size);
    append_event(stream, event);
    text.remove_prefix(size);
  } while (!text.empty());
}

std::string recut_deltas(const std::string& body, Random& random) {
  std::string stream;
  Json run;
  std::string joined;
  bool is_member = false;
  for (const SseEvent& event : parse_sse(body)) {
    Json data = contains(event.data, "content_block") ? try_parse_json(event.data).value_or(nullptr)
                                                      : Json();
    const std::string_view key = fragment_key(get(data, "delta"));
    if (event.name == "content_block_start")
      is_member = has_field(get(data, "content_block"), "toolset_name");
    if (!is_member && !key.empty() && !text_of(data["delta"], key).empty()) {
      joined += text_of(data["delta"], key);
      run = std::move(data);
      continue;
    }
    if (!joined.empty()) append_recut(stream, run, std::exchange(joined, {}), random);
    append_event(stream, event.name, {event.data});
  }
  return stream;
}

std::string add_extra_events(std::string_view body, Random& random) {
  constexpr std::array<std::string_view, 3> extras{
      "event: ping\ndata: {\"type\": \"ping\"}\n\n",
      "event: future_notice\ndata: {\"type\":\"future_notice\",\"detail\":{\"n\":1}}\n\n",
      ": keep-alive\n\n"};
  std::string stream;
  for (size_t added = 0; !body.empty();) {
    const size_t size = first_event_size(body);
    stream += body.substr(0, size);
    body.remove_prefix(size);
    if (!body.empty() && (added < extras.size() || random.below(2) == 0))
      stream += extras.at(added++ % extras.size());
  }
  return stream;
}

/// Chunks that end where a reader is most likely to mind.
std::vector<Reply::Chunk> awkward_chunks(std::string_view body, Random& random) {
  std::set<size_t> ends{body.size()};
  std::vector<size_t> places;
  const auto cut_some = [&](size_t most, const auto& is_awkward) {
    places.clear();
    for (size_t at = 1; at < body.size(); ++at) {
      if (is_awkward(at)) places.push_back(at);
    }
    for (size_t i = 0; i < std::min(most, places.size()); ++i) {
      ends.insert(places[places.size() <= most ? i : random.below(places.size())]);
    }
  };
  cut_some(16, [&](size_t at) { return is_continuation_byte(body[at]); });
  cut_some(4, [&](size_t at) {
    return body[at] == '\n' && (body[at - 1] == '\n' || body[at - 1] == '\r');
  });
  for (const std::string_view field : {"data:", "event:"}) {
    cut_some(2, [&](size_t at) {
      return body[at - 1] == field[0] && body.substr(at - 1).starts_with(field);
    });
  }
  cut_some(2, [&](size_t at) { return body[at - 1] == '\\'; });
  cut_some(4, [](size_t) { return true; });
  std::vector<Reply::Chunk> chunks;
  chunks.reserve(ends.size());
  for (size_t start = 0; const size_t end : ends)
    chunks.push_back({end - std::exchange(start, end)});
  return chunks;
}

std::string with_crlf(std::string_view body) {
  std::string stream;
  for (size_t end = 0; (end = body.find('\n')) != std::string_view::npos;
       body.remove_prefix(end + 1)) {
    const std::string_view line = body.substr(0, end);
    append(stream, {line, line.ends_with('\r') ? "\n" : "\r\n"});
  }
  return stream.append(body);
}

/// The first few lines are cut between their CR and LF.
std::vector<Reply::Chunk> chunks_ending_in_cr(std::string_view body) {
  std::vector<Reply::Chunk> chunks;
  while (!body.empty()) {
    const size_t end = chunks.size() < 6 ? body.find('\r') : std::string_view::npos;
    chunks.push_back({std::min(end, body.size() - 1) + 1});
    body.remove_prefix(chunks.back().size);
  }
  return chunks;
}

} // namespace

Delivery parse_delivery(std::string_view name) {
  const auto* found = std::ranges::find(k_delivery_names, name);
  if (found == k_delivery_names.end()) {
    throw InputError("no delivery is called \"{}\"; they are {}", name,
                     fmt::join(k_delivery_names, ", "));
  }
  return static_cast<Delivery>(found - k_delivery_names.begin());
}

std::vector<Delivery> legal_deliveries(const Scenario& scenario) {
  if (!scenario.host().is_null()) return {Delivery::as_recorded};
  const auto& turns = scenario.turns;
  const bool streams =
      std::ranges::any_of(turns, [](const auto& turn) { return turn.streamed->is_stream(); });
  std::vector<Delivery> legal;
  for (const auto name : k_delivery_names) {
    const Delivery delivery = parse_delivery(name);
    bool is_legal = streams || delivery == Delivery::as_recorded;
    if (delivery == Delivery::no_threads)
      is_legal = turns.size() > 1 && !has(scenario.features, "threads");
    if (delivery == Delivery::not_streamed) {
      is_legal = std::ranges::all_of(turns, [](const auto& turn) { return turn.plain != nullptr; });
    }
    // The API does not stream a request that only warms the cache.
    is_legal &= scenario.request["max_tokens"] != 0 || delivery == Delivery::not_streamed;
    if (is_legal && !has(scenario.skip_deliveries, name)) legal.push_back(delivery);
  }
  return legal;
}

Reply deliver(const Reply& reply, Delivery delivery, uint64_t seed) {
  Reply sent = reply;
  if (!reply.is_stream() || delivery < Delivery::recut_deltas) return sent;
  Random random(seed);
  sent.chunks.clear();
  if (delivery == Delivery::recut_deltas && !read_reply(reply).failed()) {
    sent.body = recut_deltas(reply.body, random);
  } else if (delivery == Delivery::extra_events) {
    sent.body = add_extra_events(reply.body, random);
  } else if (delivery == Delivery::crlf) {
    sent.body = with_crlf(reply.body);
    sent.chunks = chunks_ending_in_cr(sent.body);
  } else if (delivery == Delivery::split_bytes) {
    sent.chunks = awkward_chunks(sent.body, random);
  }
  return sent;
}

} // namespace rehearse
