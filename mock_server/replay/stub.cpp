#include "mock_server/replay/stub.hpp"

#include "mock_server/util/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace rehearse {
namespace {

const Shapes& stub_shapes() {
  static const Shapes shapes(reply_shapes());
  return shapes;
}

Stub read_stub_at(const DataFile& file, const std::string& path, std::string name) {
  const Json& json = at_path(file.root(), path);
  Stub stub{std::move(name), fields_of(get(json, "when"))};
  if (has_field(stub.when, "regex")) {
    stub.regex = std::make_shared<RE2>(text_or(stub.when, "regex"), RE2::Quiet);
    if (!stub.regex->ok()) file.fail(join_path(path, "when.regex"), stub.regex->error());
  }
  const size_t count = items_of(json, "replies").size();
  if (has_field(json, "reply") == (count > 0))
    file.fail(path, "a stub needs either `reply` or `replies`");
  if (count == 0) stub.replies.emplace_back(file, join_path(path, "reply"));
  for (size_t i = 0; i < count; ++i)
    stub.replies.emplace_back(file, join_path(path, fmt::format("replies.{}", i)));
  return stub;
}

bool any_text_holds(std::span<const Block> blocks, std::string_view part) {
  return std::ranges::any_of(blocks, [&](const Block& block) {
    return block.kind == BlockKind::text && contains(block.text, part);
  });
}

bool meets(const Stub& stub, std::string_view key, const Json& value, const Request& request) {
  const std::string_view wanted = text_of(value);
  if (key == "model") return glob_matches(std::string(wanted), std::string(request.model_id));
  if (key == "tool") return request.find_tool(wanted) != nullptr;
  if (key == "system") return any_text_holds(request.system, wanted);
  if (key == "first_text")
    return !request.turns.empty() && any_text_holds(request.turns[0].blocks, wanted);
  if (key == "turn")
    return value == 1 + std::ranges::count(request.turns, Role::assistant, &Turn::role);
  if (key == "text" || key == "regex") {
    return std::ranges::any_of(latest_user_text(request), [&](std::string_view text) {
      return key == "text" ? contains(text, wanted)
                           : RE2::PartialMatch({text.data(), text.size()}, *stub.regex);
    });
  }
  return std::ranges::any_of(latest_results(request), [&](const Block* result) {
    if (key == "result") return contains(result_text(*result), wanted);
    return std::ranges::any_of(request.last_turn(Role::assistant).blocks, [&](const Block& call) {
      return call.call_id == result->call_id && call.name == wanted;
    });
  });
}

} // namespace

std::string_view Stub::unmet_condition(const Request& request) const {
  for (const auto& [key, value] : fields_of(when)) {
    if (!value.is_null() && !meets(*this, key, value, request)) return key;
  }
  // Or a stub that answers a question with a call would answer that call's result too, for ever.
  const bool for_results =
      has_field(when, "result") || has_field(when, "result_of") || has_field(when, "turn");
  return replies.back().calls_tools() && !for_results && !latest_results(request).empty() ? "result"
                                                                                          : "";
}

const Json& reply_shapes() {
  static const Json shapes = DataFile::embedded("mock_server/replay/shapes.yaml").root();
  return shapes;
}

std::vector<Stub> read_stubs(const DataFile& file) {
  if (file.root().is_array()) file.fail("", "put `stubs:` above the list");
  file.require_shape(stub_shapes(), "stub_file");
  std::vector<Stub> stubs;
  while (stubs.size() < items_of(file.root(), "stubs").size()) {
    stubs.push_back(read_stub_at(file, fmt::format("stubs.{}", stubs.size()),
                                 fmt::format("{}, stub {}", file.name(), stubs.size() + 1)));
  }
  return stubs;
}

Stub read_stub(const DataFile& file) {
  file.require_shape(stub_shapes(), "stub");
  return read_stub_at(file, "", file.name());
}

} // namespace rehearse
