#include "harness/scenario/delivery.hpp"

#include "mock_server/api/message_reader.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

#include <set>

namespace rehearse {
namespace {

void add_recut(EventList& events, Json event, std::string_view text, Random& random) {
  const std::string key(fragment_key(event["delta"]));
  const size_t longest = std::max<size_t>(12, text.size() / 6);
  do {
    size_t size = std::min(text.size(), 1 + random.below(longest));
    while (size < text.size() && is_continuation_byte(text[size])) ++size;
    event["delta"][key] = text.substr(0, size);
    events.add(event);
    text.remove_prefix(size);
  } while (!text.empty());
}

EventList recut_deltas(const EventList& events, Random& random) {
  EventList recut;
  Json run;
  std::string joined;
  bool is_member = false;
  for (const Event event : events) {
    Json data = contains(event.data, "content_block") ? event.json() : Json();
    const std::string_view key = fragment_key(get(data, "delta"));
    if (event.name == "content_block_start")
      is_member = has_field(get(data, "content_block"), "toolset_name");
    if (!is_member && !key.empty() && !text_of(data["delta"], key).empty()) {
      joined += text_of(data["delta"], key);
      run = std::move(data);
      continue;
    }
    if (!joined.empty()) add_recut(recut, run, std::exchange(joined, {}), random);
    recut.feed(event.bytes);
  }
  return recut;
}

bool ends_well(const EventList& events) {
  bool has_stopped = false;
  for (const Event event : events) {
    if (event.name == "error") return false;
    has_stopped |= event.name == "message_stop";
  }
  return has_stopped;
}

EventList with_extra_events(const EventList& events, Random& random) {
  constexpr std::array<std::string_view, 3> extras{
      "event: ping\ndata: {\"type\": \"ping\"}\n\n",
      "event: future_notice\ndata: {\"type\":\"future_notice\",\"detail\":{\"n\":1}}\n\n",
      ": keep-alive\n\n"};
  EventList longer;
  for (size_t i = 0, added = 0; i < events.size(); ++i) {
    longer.feed(events[i].bytes);
    const bool is_last = i + 1 == events.size() && events.unfinished().empty();
    if (!is_last && (added < extras.size() || random.below(2) == 0))
      longer.feed(extras.at(added++ % extras.size()));
  }
  longer.feed(events.unfinished());
  return longer;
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

Reply deliver(const Reply& reply, Delivery delivery, uint64_t seed) {
  if (!reply.is_stream() || !reshapes_stream(delivery)) return reply;
  Reply sent{
      .status = reply.status, .headers = reply.headers, .body = reply.body, .end = reply.end};
  Random random(seed);
  if (delivery == Delivery::recut_deltas && ends_well(reply.events)) {
    sent.events = recut_deltas(reply.events, random);
  } else if (delivery == Delivery::extra_events) {
    sent.events = with_extra_events(reply.events, random);
  } else if (delivery == Delivery::crlf) {
    sent.events = EventList(with_crlf(reply.events.bytes()));
    sent.chunks = chunks_ending_in_cr(sent.bytes());
  } else {
    sent.events = reply.events;
    if (delivery == Delivery::split_bytes) sent.chunks = awkward_chunks(sent.bytes(), random);
  }
  return sent;
}

} // namespace rehearse
