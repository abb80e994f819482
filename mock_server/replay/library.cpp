#include "mock_server/replay/library.hpp"

#include "mock_server/api/canonical.hpp"
#include "mock_server/recording/redactor.hpp"
#include "mock_server/replay/form.hpp"
#include "mock_server/replay/likeness.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

namespace rehearse {
namespace {

const Rule k_no_match({"replay/no-match", Level::must, Basis::documented, "docs/mock-server.md",
                       "With files loaded, a request must match a stub or a recording. This is the "
                       "mock's own refusal, "
                       "not the API's.",
                       "A request differs from its recording in one tool's description."});

size_t shared_blocks(const RecordedReply& recorded, const Request& request) {
  size_t shared = 0;
  for (size_t i = 0; i < std::min(recorded.blocks.size(), request.blocks.size()); ++i)
    shared += recorded.blocks[i] == request.blocks[i].fingerprint().hash ? 1 : 0;
  return shared;
}

/// A client that has been live holds signatures as the API gave them.
Json comparable_conversation(const Request& request) {
  Json conversation = conversation_json(request);
  const bool has_signatures = std::ranges::any_of(request.blocks, [](const Block& block) {
    return block.kind != BlockKind::tool_use && block.kind != BlockKind::tool_result &&
           (block.kind != BlockKind::text || block.json["citations"]);
  });
  if (has_signatures) zero_organization_ids(conversation);
  return conversation;
}

/// How many top-level parts differ.
long count_differences(const Json& recorded, const Json& sent) {
  return std::ranges::count_if(fields_of(sent), [&](const auto& field) {
    return !same_json(get(recorded, field.first), field.second);
  });
}

void prefer_same_settings(Library::Matches& matches, const Request& request) {
  if (matches.size() < 2) return;
  const uint64_t settings = settings_hash(request);
  const auto differs = [&](const RecordedReply* recorded) {
    return recorded->settings != settings;
  };
  if (!std::ranges::all_of(matches, differs)) std::erase_if(matches, differs);
}

} // namespace

Library::Library(std::vector<std::shared_ptr<const LoadedFile>> files) : m_files(std::move(files)) {
  for (const auto& loaded : m_files) {
    for (const Stub& stub : loaded->stubs) m_stubs.push_back(&stub);
    for (const RecordedReply& recorded : loaded->exchanges) {
      (recorded.request ? m_index[recorded.key] : m_unkeyed).push_back(&recorded);
      if (!recorded.request || !endpoint_at(recorded.request->method, recorded.request->path()))
        continue;
      m_index[recorded.outline.blocks].push_back(&recorded);
      m_index[mix(recorded.outline.blocks, recorded.outline.words)].push_back(&recorded);
      if (recorded.request->path() == "/v1/messages") m_conversations.push_back(&recorded);
    }
  }
}

std::shared_ptr<const Library> Library::extend(std::shared_ptr<const Library> library,
                                               std::shared_ptr<const LoadedFile> added) {
  std::vector files{std::move(added)};
  for (; library->m_earlier && library->m_files.size() <= files.size();
       library = library->m_earlier)
    files.insert(files.begin(), library->m_files.begin(), library->m_files.end());
  auto extended = std::make_shared<Library>(std::move(files));
  extended->m_earlier = std::move(library);
  return extended;
}

const Stub* Library::find_stub(const Request& request) const {
  if (m_earlier) return m_earlier->find_stub(request);
  const auto found = std::ranges::find_if(
      m_stubs, [&](const Stub* stub) { return stub->unmet_condition(request).empty(); });
  return found == m_stubs.end() ? nullptr : *found;
}

Library::Found Library::find(const Request& request, uint64_t conversation,
                             const Tolerance& tolerance) const {
  if (m_index.empty()) return {};
  Found found{with_key(conversation_key(request, conversation))};
  if (found.matches.empty()) found = find_alike(request, tolerance);
  prefer_same_settings(found.matches, request);
  return found;
}

Library::Found Library::find_alike(const Request& request, const Tolerance& tolerance) const {
  const Outline outline = Outline::of(request);
  Matches candidates =
      with_key(tolerance.has_own_patterns ? outline.blocks : mix(outline.blocks, outline.words));
  if (!tolerance.has_own_patterns)
    std::ranges::copy(with_key(mix(outline.blocks, 0)), std::back_inserter(candidates));
  if (candidates.empty()) return {};
  const Json sent = comparable_conversation(request);
  Found found;
  size_t fewest = SIZE_MAX;
  for (const RecordedReply* recorded : candidates) {
    Bindings bindings(tolerance, recorded->request->mark);
    if (first_real_difference(recorded->conversation(request.catalog), sent, bindings) ||
        bindings.count_tolerated() > fewest)
      continue;
    if (bindings.count_tolerated() < std::exchange(fewest, bindings.count_tolerated())) found = {};
    found.matches.push_back(recorded);
    found.bindings.emplace(recorded, std::move(bindings));
  }
  return found;
}

Library::Matches Library::find(const RecordedRequest& request, uint64_t route) const {
  Matches matches = with_key(route);
  if (!matches.empty() || !form_hash(request.body)) return matches;
  return with_key(route_key({request.method, request.target}));
}

Library::Matches Library::with_key(uint64_t key) const {
  Matches matches = m_earlier ? m_earlier->with_key(key) : Matches();
  if (const auto found = m_index.find(key); found != m_index.end())
    matches.insert(matches.end(), found->second.begin(), found->second.end());
  return matches;
}

Finding Library::explain_miss(const Request& request, const Tolerance& tolerance) const {
  if (m_earlier) return m_earlier->explain_miss(request, tolerance);
  Finding miss(k_no_match, "", "rehearse has no stub or recording for this request.");
  Matches nearest;
  long best = LONG_MIN;
  const uint64_t outline = Outline::of(request).blocks;
  for (const RecordedReply* recorded : m_conversations) {
    const long score = (recorded->outline.blocks == outline ? 1 : 0) +
                       3 * static_cast<long>(shared_blocks(*recorded, request)) -
                       static_cast<long>(std::max(recorded->blocks.size(), request.blocks.size()));
    if (score > best) nearest.clear();
    best = std::max(best, score);
    if (score == best && nearest.size() < 16) nearest.push_back(recorded);
  }
  if (!nearest.empty()) {
    const Json sent = comparable_conversation(request);
    const RecordedReply* recorded = std::ranges::min(nearest, {}, [&](const RecordedReply* each) {
      return count_differences(each->conversation(request.catalog), sent);
    });
    Bindings bindings(tolerance, recorded->request->mark);
    if (auto difference =
            first_real_difference(recorded->conversation(request.catalog), sent, bindings)) {
      const auto [expected, actual] = show_sides(difference->expected, difference->actual);
      miss.path = difference->path;
      miss.message +=
          fmt::format(" The nearest recording is {}. It first differs at {}: recorded {}, sent {}.",
                      recorded->name, miss.path, expected, actual);
      miss.hint = difference->expected.is_string() && difference->actual.is_string()
                      ? "if that part changes from run to run, give --vary REGEX for it"
                      : "--in-order replays whatever is asked";
    }
  }
  for (size_t i = 0; i < std::min<size_t>(m_stubs.size(), 3); ++i) {
    const std::string_view key = m_stubs[i]->unmet_condition(request);
    const Json& wanted = get(m_stubs[i]->when, key);
    miss.message +=
        wanted.is_null()
            ? fmt::format(" {} calls a tool, so it does not answer a result.", m_stubs[i]->name)
            : fmt::format(" {} wants {} {}.", m_stubs[i]->name, key, clip(dump(wanted), 80));
  }
  return miss;
}

} // namespace rehearse
