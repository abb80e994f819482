#include "mock_server/replay/search.hpp"

#include "mock_server/api/reply.hpp"
#include "mock_server/util/hash.hpp"
#include "mock_server/util/memo.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

#include <cmath>
#include <unordered_set>

namespace rehearse {
namespace {

constexpr size_t k_search_limit = 5;

/// Calls `visit` with each text of a tool that a search covers, until it returns true.
template <typename Visit>
bool any_searched_text(const Tool& tool, const Visit& visit) {
  if (visit(tool.name) || visit(tool.json["description"].text())) return true;
  for (const auto [name, property] : tool.json["input_schema"]["properties"].fields()) {
    if (visit(name) || visit(Value(property)["description"].text())) return true;
  }
  return tool.type != nullptr && std::ranges::any_of(tool.type->members, [&](const auto& member) {
           return tool.is_enabled(member) && visit(member.name);
         });
}

bool is_upper_case(char c) {
  return c >= 'A' && c <= 'Z';
}
bool is_lower_case(char c) {
  return c >= 'a' && c <= 'z';
}

/// Words end at punctuation and where camelCase turns. A plural's `s` is dropped.
template <typename Visit>
void for_each_word(std::string_view text, const Visit& visit) {
  const auto is_letter = [](char c) {
    return is_lower_case(c) || is_upper_case(c) || (c >= '0' && c <= '9') || (c & 0x80) != 0;
  };
  for (size_t start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
    for (end = start; end < text.size() && is_letter(text[end]); ++end) {
      if (is_upper_case(text[end]) && end > start && is_lower_case(text[end - 1])) break;
    }
    std::string_view word = text.substr(start, end - start);
    if (word.size() > 3 && word.back() == 's' && !word.ends_with("ss")) word.remove_suffix(1);
    if (!word.empty()) visit(word);
  }
}

/// Which of a list of tools has each word, and how often. Immutable.
class WordIndex {
public:
  explicit WordIndex(const std::vector<const Tool*>& tools) : m_lengths(tools.size()) {
    for (uint32_t tool = 0; tool < tools.size(); ++tool) {
      any_searched_text(*tools[tool], [&](std::string_view text) {
        for_each_word(text, [&](std::string_view word) { add(tool, word); });
        return false;
      });
    }
  }

  /// Each tool's BM25 score.
  std::vector<double> scores(const std::vector<std::string>& terms) const {
    constexpr double k1 = 1.2;
    constexpr double b = 0.75;
    const auto count = static_cast<double>(m_lengths.size());
    std::vector<double> scores(m_lengths.size());
    for (const auto& term : terms) {
      const auto found = m_uses.find(hash_bytes(term));
      if (found == m_uses.end()) continue;
      const auto users = static_cast<double>(found->second.size());
      const double rarity = std::log(1 + (count - users + 0.5) / (users + 0.5));
      for (const auto [tool, times] : found->second) {
        scores[tool] += rarity * times * (k1 + 1) /
                        (times + k1 * (1 - b + b * m_lengths[tool] * count / m_total_length));
      }
    }
    return scores;
  }

  /// Roughly the memory that it holds.
  size_t weight() const { return 100 * m_uses.size() + 8 * static_cast<size_t>(m_total_length); }

private:
  struct Use {
    uint32_t tool;
    uint32_t times;
  };

  void add(uint32_t tool, std::string_view word) {
    ++m_lengths[tool];
    ++m_total_length;
    auto& uses = m_uses[hash_bytes(lower(word))];
    if (uses.empty() || uses.back().tool != tool) uses.push_back({tool, 0});
    ++uses.back().times;
  }

  std::unordered_map<uint64_t, std::vector<Use>> m_uses;
  std::vector<double> m_lengths;
  double m_total_length = 0;
};

/// An application sends the same tools again and again, so the latest indexes are kept.
std::shared_ptr<const WordIndex> index_of(const std::vector<const Tool*>& tools) {
  static Memo<WordIndex> indexes(size_t{16} << 20U);
  uint64_t key = 0;
  for (const Tool* tool : tools) key = mix(key, tool->fingerprint().hash);
  return indexes.get(
      key, [&] { return WordIndex(tools); }, std::mem_fn(&WordIndex::weight));
}

Json search_error(std::string_view message) {
  return {{"type", "tool_search_tool_result_error"},
          {"error_code", "invalid_tool_input"},
          {"error_message", message}};
}

Json search_content(const Request& request, std::string_view query, bool is_regex) {
  if (count_characters(query) > (is_regex ? 200U : 500U))
    return search_error("The query is too long.");
  std::vector<const Tool*> found;
  for (const Tool& tool : request.tools) {
    if (tool.deferred && tool.kind != ToolKind::mcp) found.push_back(&tool);
  }
  if (is_regex) {
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(false);
    const RE2 pattern({query.data(), query.size()}, options);
    if (!pattern.ok()) return search_error(pattern.error());
    const auto matches = [&](std::string_view text) {
      return RE2::PartialMatch({text.data(), text.size()}, pattern);
    };
    std::erase_if(found, [&](const Tool* tool) { return !any_searched_text(*tool, matches); });
    std::stable_partition(found.begin(), found.end(),
                          [&](const Tool* tool) { return matches(tool->name); });
  } else {
    found = rank_tools(found, query);
  }
  found.resize(std::min(found.size(), k_search_limit));
  Json references = Json::array();
  for (const Tool* tool : found)
    references.push_back({{"type", "tool_reference"}, {"tool_name", tool->name}});
  return {{"type", "tool_search_tool_search_result"}, {"tool_references", std::move(references)}};
}

} // namespace

std::vector<std::string> keywords(std::string_view text) {
  static const std::unordered_set<std::string_view> common = [] {
    const auto words = split("a about all an and any are as at be but by can could do doe for from "
                             "give has have hello hi how i if in is it me my no not of on or our "
                             "please s say should so some tell that the then there thi to tool use "
                             "was we what when where which who why will with would you your",
                             ' ');
    return std::unordered_set(words.begin(), words.end());
  }();
  std::vector<std::string> words;
  for_each_word(text, [&](std::string_view found) {
    const std::string word = lower(found);
    if (words.size() < 32 && !common.contains(word) && !has(words, word)) words.push_back(word);
  });
  return words;
}

std::vector<const Tool*> rank_tools(const std::vector<const Tool*>& candidates,
                                    std::string_view query) {
  const auto terms = keywords(query);
  if (terms.empty()) return {};
  const auto scores = index_of(candidates)->scores(terms);
  std::vector<size_t> order;
  for (size_t i = 0; i < scores.size(); ++i) {
    if (scores[i] > 0) order.push_back(i);
  }
  std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return scores[i]; });
  std::vector<const Tool*> ranked;
  ranked.reserve(order.size());
  for (const size_t i : order) ranked.push_back(candidates[i]);
  return ranked;
}

Json search_tools(const Request& request, const Tool& searcher, std::string_view query,
                  uint64_t seed) {
  const bool is_regex = contains(searcher.name, "regex");
  const std::string id = make_id("srvtoolu_", seed);
  return {{{"type", "server_tool_use"},
           {"id", id},
           {"name", searcher.name},
           {"input", {{is_regex ? "pattern" : "query", query}}}},
          {{"type", "tool_search_tool_result"},
           {"tool_use_id", id},
           {"content", search_content(request, query, is_regex)}}};
}

} // namespace rehearse
