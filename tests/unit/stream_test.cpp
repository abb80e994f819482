#include "harness/scenario/delivery.hpp"
#include "mock_server/api/message_writer.hpp"
#include "mock_server/util/difference.hpp"
#include "mock_server/util/text.hpp"
#include "tests/unit/helpers.hpp"

namespace rehearse::test {
namespace {

ReadMessage read_in_pieces(std::string_view stream, Random& random, uint64_t longest) {
  EventList events;
  while (!stream.empty()) {
    const std::string_view piece = stream.substr(0, 1 + random.below(longest));
    events.feed(piece);
    stream.remove_prefix(piece.size());
  }
  return read_reply(stream_reply(std::move(events)));
}

void check_real_stream(const std::string& name, const std::string& stream) {
  BOOST_TEST_CONTEXT(name) {
    const Reply reply = stream_reply(stream);
    const ReadMessage whole = read_reply(reply);
    BOOST_TEST(whole.problems.empty());
    BOOST_TEST((whole.complete || !whole.error.is_null()));
    Random random(hash_bytes(name));
    for (const uint64_t longest : {1, 7, 500}) {
      const ReadMessage pieces = read_in_pieces(stream, random, longest);
      BOOST_TEST((pieces.message == whole.message && pieces.error == whole.error));
    }
    if (whole.failed()) return;
    const Json rewritten = read_reply(convert_reply(convert_reply(reply, false), true)).message;
    BOOST_TEST(!first_difference(whole.message, rewritten, {.null_is_absent = true}));
  }
}

Reply stream_of(const Json& content) {
  Envelope envelope{"msg_1", "claude-opus-5", "end_turn"};
  envelope.set_usage({.input = 3, .output = 5});
  return WrittenContent(content).reply(envelope, true);
}

Json::array_t input_deltas(const Reply& reply) {
  Json::array_t deltas;
  for (const Event event : reply.events) {
    const Json delta = at_path(event.json(), "delta.partial_json");
    if (!delta.is_null()) deltas.push_back(delta);
  }
  return deltas;
}

} // namespace

BOOST_AUTO_TEST_SUITE(streams)

BOOST_AUTO_TEST_CASE(public_streams_read_the_same_however_they_are_split,
                     *boost::unit_test::precondition(has_public_data)) {
  const auto files = find_files("../shared/captures/streams", {".sse"});
  for (const auto& path : files) check_real_stream(path, read_file(path));
  size_t exchanges = 0;
  const std::string lines = read_file("../shared/captures/exchanges.jsonl");
  for (const auto line : split(lines, '\n')) {
    const Document exchange(line);
    const std::string body(exchange.root()["response"]["body"].text());
    if (!looks_like_sse(body)) continue;
    // One recorder trimmed the last blank line.
    check_real_stream(std::string(exchange.root()["id"].text()), saved_stream(body));
    ++exchanges;
  }
  BOOST_TEST(files.size() == 65U);
  BOOST_TEST(exchanges == 448U);
}

BOOST_AUTO_TEST_CASE(every_delivery_gives_the_message_that_was_written) {
  Random random(2);
  for (uint64_t i = 0; i < 150; ++i) {
    const Json content = complete_content(
        {{{"type", "thinking"}, {"thinking", awkward_text(random)}},
         {{"type", "text"}, {"text", awkward_text(random)}},
         {{"type", "block_of_the_future"}, {"holds", random_json(random)}},
         {{"type", "tool_use"}, {"name", "lookup"}, {"input", {{"q", random_json(random)}}}}},
        i);
    const Reply written = stream_of(content);
    const EventList reread(written.bytes());
    BOOST_TEST_REQUIRE(reread.size() == written.events.size());
    for (size_t at = 0; at < reread.size(); ++at) {
      const Event event = written.events[at];
      BOOST_TEST((reread[at].name == event.name && reread[at].data == event.data &&
                  reread[at].bytes == event.bytes));
    }
    for (const auto name : k_delivery_names) {
      const Reply sent = deliver(written, parse_delivery(name), i);
      const ReadMessage read = read_in_pieces(sent.bytes(), random, 40);
      BOOST_TEST((read.complete && read.problems.empty()));
      BOOST_TEST(dump(read.content()) == dump(content));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_members_input_is_one_delta_under_every_delivery) {
  const Json call = complete_content(yaml("[{type: tool_use, name: type, toolset_name: computer, "
                                          "input: {text: a long line of text}}]"),
                                     0);
  for (const auto name : k_delivery_names) {
    BOOST_TEST(dump(input_deltas(deliver(stream_of(call), parse_delivery(name), 1))) ==
               R"(["{\"text\":\"a long line of text\"}"])");
  }
}

BOOST_AUTO_TEST_CASE(a_member_that_was_recorded_without_input_streams_an_empty_one) {
  const Reply reply =
      stream_of(yaml("[{type: tool_use, name: screenshot, toolset_name: browser}]"));
  BOOST_TEST(dump(input_deltas(reply)) == R"(["{}"])");
}

BOOST_AUTO_TEST_CASE(a_call_without_input_has_only_the_empty_delta) {
  const Reply reply = stream_of(complete_content(yaml("[{type: tool_use, name: now}]"), 0));
  BOOST_TEST(dump(input_deltas(reply)) == R"([""])");
  BOOST_TEST(dump(at_path(read_reply(reply).message, "content.0.caller")) ==
             R"({"type":"direct"})");
}

BOOST_AUTO_TEST_CASE(calls_from_code_come_whole) {
  const Json call = yaml("{type: tool_use, id: a, name: n, input: {q: 1}, caller: {type: "
                         "code_execution_20260120, tool_id: s}}");
  const EventList resumed = stream_of(Json::array({call})).events;
  BOOST_TEST_REQUIRE(resumed.size() == 2U);
  BOOST_TEST(same_json(at_path(parse_json(resumed[0].data, "test"), "message.content.0"), call));
  const Reply first = stream_of({yaml("{type: text, text: Running.}"), call});
  BOOST_TEST(input_deltas(first).empty());
  BOOST_TEST(same_json(read_reply(first).content()[1], call));
}

BOOST_AUTO_TEST_CASE(lines_end_in_any_way_and_an_open_event_is_dropped) {
  const std::string stream =
      "\xEF\xBB\xBF"
      "event:a\rdata:1\r\r: note\r\n\r\n\nevent: b\r\ndata: 2\ndata: 3\r\n\r\nevent: c\ndata: 4\n";
  for (size_t cut = 0; cut <= stream.size(); ++cut) {
    EventList events(stream.substr(0, cut));
    events.feed(stream.substr(cut));
    BOOST_TEST_REQUIRE(events.size() == 3U);
    BOOST_TEST(concat({events[0].name, events[0].data, events[2].name, events[2].data}) ==
               "a1b2\n3");
    BOOST_TEST((events[1].bytes == ": note\r\n\r\n" && events[1].data.empty()));
    BOOST_TEST(events.line_of(2) == 7U);
    BOOST_TEST(events.unfinished() == "event: c\ndata: 4\n");
  }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace rehearse::test
