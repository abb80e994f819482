#include "harness/meaning/result.hpp"

#include "harness/meaning/text.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

/// A shorter text may stand among a library's own words by chance. It has more of them for a
/// member.
constexpr size_t k_shortest_repeat = 8;
constexpr size_t k_shortest_repeat_in_member = 24;

struct Weighed {
  Weight weight = Weight::spelling;
  std::string subject = {};
};

bool is_of_member(ResultKind kind) {
  return kind == ResultKind::member || kind == ResultKind::member_error;
}

/// The one string in `"text"`, `{"result": "text"}` or the like.
std::optional<std::string> unwrapped(const std::string& sent) {
  const auto json = try_parse_json(sent);
  const Json* here = json ? &*json : nullptr;
  while (here != nullptr && here->is_structured())
    here = here->size() == 1 ? &here->front() : nullptr;
  if (here == nullptr || !here->is_string()) return std::nullopt;
  return std::string(text_of(*here));
}

/// True if `sent` quotes the text as a language's string literal would, with some of it escaped.
bool quotes_with_escapes(std::string sent, std::string text) {
  static const RE2 escape(
      R"(\\(?:([\\"'/])|x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|[a-z0]))");
  static const RE2 escapable(R"([^ -~])");
  if (RE2::GlobalReplace(&sent, escape, R"(\1)") == 0) return false;
  RE2::GlobalReplace(&sent, escapable, "");
  RE2::GlobalReplace(&text, escapable, "");
  return !text.empty() && contains(sent, text);
}

/// What is left of `sent` without each of `texts`, in order. Nothing if one is not there.
std::optional<std::string> words_around(const std::vector<std::string_view>& texts,
                                        std::string_view sent) {
  std::string words;
  for (const auto text : texts) {
    const size_t at = sent.find(text);
    if (at == std::string_view::npos) return std::nullopt;
    words += sent.substr(0, at);
    sent.remove_prefix(at + text.size());
  }
  return words.append(sent);
}

Weighed judge_added_words(const std::string& words, const std::string& own, ResultKind kind,
                          const std::vector<std::string>& other_texts) {
  const auto repeats = [&](const std::string& text) {
    const size_t shortest = is_of_member(kind) ? k_shortest_repeat_in_member : k_shortest_repeat;
    return text.size() >= shortest && contains(words, text);
  };
  // A trace quotes its message more than once.
  if (kind != ResultKind::error && repeats(own)) return {Weight::harmful, "text repeated"};
  if (std::ranges::any_of(other_texts,
                          [&](const auto& text) { return text != own && repeats(text); }))
    return {Weight::harmful, "another result repeated"};
  static const RE2 of_failure(R"((?i)\b(?:error|failed|failure)\b)");
  const bool is_noted = kind == ResultKind::plain ||
                        (kind == ResultKind::member && RE2::PartialMatch(words, of_failure));
  return is_noted ? Weighed{Weight::harmless, "words added"} : Weighed();
}

Weighed judge_result_text(const Json& returned, const std::string& sent, ResultKind kind,
                          const std::vector<std::string>& other_texts) {
  const auto texts = texts_in(returned);
  const std::string own = joined_text(returned);
  if (fit_text(texts, sent) <= TextFit::separated || unwrapped(sent) == own) return {};
  if (const auto words = words_around(texts, sent))
    return judge_added_words(*words, own, kind, other_texts);
  if (kind == ResultKind::error && quotes_with_escapes(sent, own)) return {};
  const auto own_json = try_parse_json(own);
  const auto sent_json = try_parse_json(sent);
  if (own_json && sent_json && same_json(*own_json, *sent_json))
    return {Weight::harmless, "JSON written anew"};
  if (sent_json && holds_text(*sent_json, own)) return {Weight::harmless, "words added"};
  if (!contains(without_white_space(sent), without_white_space(own)))
    return {Weight::harmful, "text changed"};
  // A member's text is a line of the library's own report.
  return {is_of_member(kind) ? Weight::harmless : Weight::harmful, "white space changed"};
}

std::vector<std::string_view> types_in_order(const Json& blocks) {
  std::vector<std::string_view> types;
  for (const Json& block : items_of(blocks)) types.push_back(text_of(block, "type"));
  types.erase(std::unique(types.begin(), types.end()), types.end());
  return types;
}

} // namespace

std::vector<ContentChange> compare_result(const Json& returned, const Json& sent, ResultKind kind,
                                          const std::vector<std::string>& other_texts) {
  auto changes = compare_other_blocks(returned, sent);
  std::erase_if(changes, [&](const ContentChange& change) {
    return is_of_member(kind) && change.kind == ContentChange::Kind::block_added &&
           change.type == "browser_state";
  });
  const std::string text = joined_text(sent);
  const auto [weight, subject] = judge_result_text(returned, text, kind, other_texts);
  // Words that stand in for a lost block are no second fault.
  if (weight == Weight::harmful || (weight == Weight::harmless && changes.empty()))
    changes.push_back(
        {{weight, subject, {"", joined_text(returned), text}}, ContentChange::Kind::text});
  const auto wanted_order = types_in_order(returned);
  const auto order = types_in_order(sent);
  if (changes.empty() && kind == ResultKind::plain && wanted_order.size() > 1 &&
      wanted_order != order)
    changes.push_back({{Weight::harmless, "order changed", {"", wanted_order, order}},
                       ContentChange::Kind::order});
  return changes;
}

} // namespace rehearse
