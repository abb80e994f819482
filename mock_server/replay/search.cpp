#include "mock_server/replay/search.hpp"

#include "mock_server/api/reply.hpp"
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

/// The index of a word among lower-case terms, or their number.
size_t find_term(const std::vector<std::string>& terms, std::string_view word) {
  const auto found = std::ranges::find_if(terms, [&](const std::string& term) {
    return term.size() == word.size() && (term[0] | 0x20) == (word[0] | 0x20) &&
           term == lower(word);
  });
  return static_cast<size_t>(found - terms.begin());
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
  struct Counts {
    const Tool* tool;
    std::vector<double> of_term;
    double length = 0;
    double score = 0;
  };
  std::vector<Counts> tools;
  std::vector<double> tools_with_term(terms.size());
  double total_length = 0;
  for (const Tool* tool : candidates) {
    Counts& counts = tools.emplace_back(Counts{tool, std::vector<double>(terms.size())});
    any_searched_text(*tool, [&](std::string_view text) {
      for_each_word(text, [&](std::string_view word) {
        ++counts.length;
        const size_t term = find_term(terms, word);
        if (term < terms.size() && ++counts.of_term[term] == 1) ++tools_with_term[term];
      });
      return false;
    });
    total_length += counts.length;
  }
  constexpr double k1 = 1.2;
  constexpr double b = 0.75;
  const auto count = static_cast<double>(tools.size());
  for (Counts& counts : tools) {
    for (size_t term = 0; term < terms.size(); ++term) {
      const double frequency = counts.of_term[term];
      if (frequency == 0) continue;
      const double rarity =
          std::log(1 + (count - tools_with_term[term] + 0.5) / (tools_with_term[term] + 0.5));
      counts.score += rarity * frequency * (k1 + 1) /
                      (frequency + k1 * (1 - b + b * counts.length * count / total_length));
    }
  }
  std::erase_if(tools, [](const Counts& counts) { return counts.score == 0; });
  std::ranges::stable_sort(tools, std::greater(), &Counts::score);
  std::vector<const Tool*> ranked;
  ranked.reserve(tools.size());
  for (const Counts& counts : tools) ranked.push_back(counts.tool);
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
