#include "mock_server/replay/library.hpp"

#include "mock_server/api/canonical.hpp"
#include "mock_server/recording/redactor.hpp"
#include "mock_server/replay/form.hpp"
#include "mock_server/replay/gate.hpp"
#include "mock_server/util/difference.hpp"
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

uint64_t settings_hash(const Request& request) {
  uint64_t hash = mix(request.streams ? 1 : 0, request.body["thread"] ? 1 : 0);
  for (const char* key : {"max_tokens", "temperature", "top_p", "top_k", "container", "metadata",
                          "service_tier", "speed", "context_management"}) {
    hash = mix(hash, canonical_fingerprint(request.body[key]).hash);
  }
  return hash;
}

uint64_t conversation_key(Endpoint endpoint, uint64_t conversation) {
  return mix(endpoint == Endpoint::count_tokens ? 1 : 0, conversation);
}

uint64_t outline_hash(const Request& request) {
  uint64_t hash = request.tools.size();
  for (const Block& block : request.blocks) {
    hash = mix(hash, hash_bytes(block.kind == BlockKind::tool_use ? block.call_id : block.type));
  }
  return hash;
}

void index_conversation(RecordedReply& recorded, const Request& request) {
  recorded.outline = outline_hash(request);
  recorded.key = conversation_key(request.endpoint, conversation_hash(request));
  recorded.settings = settings_hash(request);
  const auto has_placeholder = [&](const Json& json) {
    return holds_placeholder(dump(json), recorded.request->mark);
  };
  if (recorded.history || holds_placeholder(recorded.request->body, recorded.request->mark)) {
    Json conversation = conversation_json(request);
    if (has_placeholder(conversation)) recorded.redacted = std::move(conversation);
  }
  for (const Block& block : request.blocks) {
    const bool redacted = !recorded.redacted.is_null() && has_placeholder(block.json.to_json());
    recorded.blocks.push_back(redacted ? 0 : block.fingerprint().hash);
  }
}

/// Lets placeholders match, and keeps their values in `bindings`.
Comparison binding_to(Bindings& bindings) {
  return {.texts_match = [&](std::string_view recorded, std::string_view sent) {
    return bindings.match(recorded, sent);
  }};
}

size_t shared_blocks(const RecordedReply& recorded, const Request& request) {
  size_t shared = 0;
  for (size_t i = 0; i < std::min(recorded.blocks.size(), request.blocks.size()); ++i) {
    shared += recorded.blocks[i] == 0 || recorded.blocks[i] == request.blocks[i].fingerprint().hash
                  ? 1
                  : 0;
  }
  return shared;
}

Json recorded_conversation(const RecordedReply& recorded, const Catalog& catalog) {
  const Document document(recorded.request->body);
  return conversation_json(Request(document.root(), recorded.request->headers, catalog,
                                   Endpoint::messages, recorded.history.get()));
}

/// How many top-level parts differ.
long count_differences(const Json& recorded, const Json& sent) {
  return std::ranges::count_if(fields_of(sent), [&](const auto& field) {
    return !same_json(get(recorded, field.first), field.second);
  });
}

} // namespace

std::shared_ptr<const Reply> RecordedReply::reply_to(const Request& asked) const {
  if (redacted.is_null()) return reply;
  Json sent = conversation_json(asked);
  zero_organization_ids(sent);
  Bindings bindings(request->mark);
  first_difference(redacted, sent, binding_to(bindings));
  if (bindings.is_empty()) return reply;
  Reply filled = *reply;
  edit_texts(filled, [&](std::string& text, const TextPlace&) { return bindings.fill(text); });
  return std::make_shared<const Reply>(std::move(filled));
}

uint64_t route_key(const RecordedRequest& request) {
  uint64_t hash = mix(hash_bytes(request.method), hash_bytes(request.path()));
  for (const auto parameter :
       split(std::string_view(request.target).substr(request.path().size()), '&')) {
    if (!parameter.ends_with("beta=true"))
      hash += hash_bytes(parameter.substr(parameter[0] == '?' ? 1 : 0));
  }
  if (const auto form = form_hash(request.body)) return mix(hash, *form);
  return mix(hash, canonical_fingerprint(Document(request.body).root()).hash);
}

LoadedFile index_recording(Recording recording, const Catalog& catalog) {
  LoadedFile loaded;
  ThreadStore threads(SIZE_MAX);
  for (Exchange& exchange : recording.exchanges) {
    RecordedReply& recorded = loaded.exchanges.emplace_back(RecordedReply{
        fmt::format("{}:{}", recording.name, exchange.line), exchange.line,
        std::make_shared<const Reply>(std::move(exchange.reply)), std::move(exchange.request)});
    if (!recorded.request) continue;
    const auto endpoint = endpoint_at(recorded.request->method, recorded.request->path());
    if (!endpoint) {
      const RecordedRequest& asked = *recorded.request;
      const bool is_unknown = form_hash(asked.body) && holds_placeholder(asked.body, asked.mark);
      recorded.key = route_key(is_unknown ? RecordedRequest{asked.method, asked.target} : asked);
      continue;
    }
    const auto document = std::make_shared<const Document>(recorded.request->body);
    recorded.history = threads.find("", document->root());
    index_conversation(recorded, Request(document->root(), recorded.request->headers, catalog,
                                         *endpoint, recorded.history.get()));
    threads.remember("", recorded.history, document, *recorded.reply);
  }
  return loaded;
}

Library::Library(std::vector<std::shared_ptr<const LoadedFile>> files) : m_files(std::move(files)) {
  for (const auto& loaded : m_files) {
    for (const Stub& stub : loaded->stubs) m_stubs.push_back(&stub);
    for (const RecordedReply& recorded : loaded->exchanges) {
      (recorded.request ? m_index[recorded.key] : m_unkeyed).push_back(&recorded);
      m_outlines.insert(recorded.outline);
      if (!recorded.redacted.is_null()) m_redacted.push_back(&recorded);
      if (recorded.request && recorded.request->path() == "/v1/messages")
        m_conversations.push_back(&recorded);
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

Library::Matches Library::find(const Request& request, uint64_t conversation) const {
  if (m_index.empty()) return {};
  Matches matches = with_key(conversation_key(request.endpoint, conversation));
  if (matches.empty()) matches = find_cleaned(request);
  if (matches.empty()) matches = find_redacted(request);
  if (matches.size() < 2) return matches;
  const uint64_t settings = settings_hash(request);
  const auto differs = [&](const RecordedReply* recorded) {
    return recorded->settings != settings;
  };
  if (!std::ranges::all_of(matches, differs)) std::erase_if(matches, differs);
  return matches;
}

bool Library::has_outline(uint64_t outline) const {
  return m_outlines.contains(outline) || (m_earlier && m_earlier->has_outline(outline));
}

/// The request may hold signatures as the API gave them.
Library::Matches Library::find_cleaned(const Request& request) const {
  if (!has_outline(outline_hash(request))) return {};
  Json cleaned = conversation_json(request);
  if (!zero_organization_ids(cleaned)) return {};
  const Document document(dump(cleaned));
  const Request stand_in(document.root(), request.headers, request.catalog, request.endpoint);
  const Matches matches = with_key(conversation_key(request.endpoint, conversation_hash(stand_in)));
  return matches.empty() ? find_redacted(stand_in) : matches;
}

Library::Matches Library::find_redacted(const Request& request) const {
  Json sent;
  Matches matches = m_earlier ? m_earlier->find_redacted(request) : Matches();
  for (const RecordedReply* recorded : m_redacted) {
    const bool counts = recorded->request->path().ends_with("/count_tokens");
    if (counts != (request.endpoint == Endpoint::count_tokens) ||
        recorded->blocks.size() != request.blocks.size() ||
        shared_blocks(*recorded, request) != request.blocks.size()) {
      continue;
    }
    if (sent.is_null()) sent = conversation_json(request);
    Bindings bindings(recorded->request->mark);
    if (!first_difference(recorded->redacted, sent, binding_to(bindings)))
      matches.push_back(recorded);
  }
  return matches;
}

Library::Matches Library::find(const RecordedRequest& request, uint64_t route) const {
  const Matches matches = with_key(route);
  if (!matches.empty() || !form_hash(request.body)) return matches;
  return with_key(route_key({request.method, request.target}));
}

Library::Matches Library::with_key(uint64_t key) const {
  Matches matches = m_earlier ? m_earlier->with_key(key) : Matches();
  if (const auto found = m_index.find(key); found != m_index.end())
    matches.insert(matches.end(), found->second.begin(), found->second.end());
  return matches;
}

Finding Library::explain_miss(const Request& request) const {
  if (m_earlier) return m_earlier->explain_miss(request);
  Finding miss(k_no_match, "", "rehearse has no stub or recording for this request.");
  Matches nearest;
  long best = LONG_MIN;
  for (const RecordedReply* recorded : m_conversations) {
    const long score = 3 * static_cast<long>(shared_blocks(*recorded, request)) -
                       static_cast<long>(std::max(recorded->blocks.size(), request.blocks.size()));
    if (score > best) nearest.clear();
    best = std::max(best, score);
    if (score == best && nearest.size() < 16) nearest.push_back(recorded);
  }
  if (!nearest.empty()) {
    const Json sent = conversation_json(request);
    const RecordedReply* recorded = std::ranges::min(nearest, {}, [&](const RecordedReply* each) {
      return count_differences(recorded_conversation(*each, request.catalog), sent);
    });
    Bindings bindings(recorded->request->mark);
    if (auto difference = first_difference(recorded_conversation(*recorded, request.catalog), sent,
                                           binding_to(bindings))) {
      const auto [expected, actual] = show_sides(difference->expected, difference->actual);
      miss.path = difference->path;
      miss.message +=
          fmt::format(" The nearest recording is {}. It first differs at {}: recorded {}, sent {}.",
                      recorded->name, miss.path, expected, actual);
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
