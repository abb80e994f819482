#include "mock_server/recording/stream_rewrite.hpp"

#include "mock_server/api/message_reader.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

struct Frame {
  std::string bytes;
  size_t old_size;
  std::string name = {};
  Json data = {};

  void respell() {
    EventList respelt;
    respelt.add(name, {dump(data)});
    bytes = respelt.bytes();
  }
};

Frame frame_of(const Event& event, std::string_view bytes) {
  return {.bytes = std::string(bytes),
          .old_size = bytes.size(),
          .name = std::string(event.name),
          .data = event.json()};
}

void reassemble(Reply& reply, const std::vector<Frame>& frames) {
  std::string bytes;
  size_t old_start = 0;
  size_t old_end = 0;
  size_t new_end = 0;
  auto chunk = reply.chunks.begin();
  for (const Frame& frame : frames) {
    for (; chunk != reply.chunks.end() && old_end + chunk->size <= old_start + frame.old_size;
         ++chunk) {
      old_end += chunk->size;
      const size_t within = old_end - old_start;
      const size_t end =
          bytes.size() +
          (within == frame.old_size ? frame.bytes.size() : std::min(within, frame.bytes.size()));
      chunk->size = end - std::exchange(new_end, end);
    }
    old_start += frame.old_size;
    bytes += frame.bytes;
  }
  reply.set_bytes(std::move(bytes));
  std::erase_if(reply.chunks, [](const Reply::Chunk& each) { return each.size == 0; });
}

void rewrite_fragments(const std::vector<Frame*>& deltas, const std::string& key,
                       const StreamEdits& edits) {
  std::string joined;
  for (const Frame* frame : deltas) joined += text_of(frame->data["delta"], key);
  if (key == "partial_json") {
    Json input = try_parse_json(joined).value_or(joined);
    if (!edits.input(input)) return;
    joined = input.is_string() ? std::string(text_of(input)) : dump(input);
  } else if (!edits.text(joined)) {
    return;
  }
  std::string_view rest = joined;
  for (Frame* frame : deltas) {
    Json& fragment = frame->data["delta"][key];
    const std::string_view piece =
        frame == deltas.back() ? rest : prefix(rest, text_of(fragment).size());
    rest.remove_prefix(piece.size());
    if (piece == text_of(fragment)) continue;
    fragment = piece;
    frame->respell();
  }
}

} // namespace

void rewrite_stream(Reply& reply, const StreamEdits& edits) {
  std::vector<Frame> frames;
  for (const Event event : reply.events) frames.push_back(frame_of(event, event.bytes));
  if (const std::string_view rest = reply.events.unfinished(); !rest.empty()) {
    // The last event may lack only its blank line.
    const EventList closed(concat({rest, "\n\n"}));
    frames.push_back(frame_of(closed.size() == 1 ? closed[0] : Event(), rest));
  }
  std::map<std::pair<double, std::string>, std::vector<Frame*>> blocks;
  for (Frame& frame : frames) {
    if (const auto key = fragment_key(get(frame.data, "delta")); !key.empty()) {
      blocks[{number_or(frame.data, "index", 0), std::string(key)}].push_back(&frame);
    } else if (frame.data.is_null()) {
      edits.text(frame.bytes);
    } else if (edits.event(frame.data)) {
      frame.respell();
    }
  }
  for (const auto& [block, deltas] : blocks) rewrite_fragments(deltas, block.second, edits);
  reassemble(reply, frames);
}

void rewrite_body(Reply& reply, const std::function<bool(std::string&)>& edit) {
  Frame whole{reply.bytes(), reply.bytes().size()};
  if (edit(whole.bytes)) reassemble(reply, {whole});
}

} // namespace rehearse
