#include "harness/meaning/content.hpp"

#include "harness/meaning/text.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>

#include <map>

namespace rehearse {
namespace {

using ContentChanges = std::vector<ContentChange>;
using Kind = ContentChange::Kind;

bool is_text_block(const Json& block) {
  return text_of(block, "type") == "text";
}

std::string identity_of(const Json& block) {
  return std::string(trim(
      concat({text_of(block, "type"), " ", text_of(block, "id"), text_of(block, "tool_use_id")})));
}

void compare_text(const Json& expected, const Json& actual, Author author,
                  ContentChanges& changes) {
  const std::string sent = joined_text(actual);
  const TextFit fit = fit_text(texts_in(expected), sent);
  if (fit == TextFit::same || (fit == TextFit::separated && author == Author::application)) return;
  const std::string wanted = joined_text(expected);
  const bool is_harmful = fit == TextFit::other;
  const std::string subject = !is_harmful      ? "ends of text changed"
                              : sent.empty()   ? "text lost"
                              : wanted.empty() ? "text added"
                                               : name_text_change(wanted, sent);
  changes.push_back(
      {{is_harmful ? Weight::harmful : Weight::harmless, subject, {"", wanted, sent}}, Kind::text});
}

void compare_citations(const Json& expected, const Json& actual, ContentChanges& changes) {
  const auto citations_in = [](const Json& blocks) {
    Json::array_t all;
    for (const Json& block : items_of(blocks)) {
      if (is_text_block(block))
        std::ranges::copy(items_of(block, "citations"), std::back_inserter(all));
    }
    return Json{{"citations", std::move(all)}};
  };
  const Json wanted = citations_in(expected);
  // Only a search's citation holds something that later turns need.
  const bool is_of_search = holds_text(wanted, "web_search_result_location");
  for (Change& change : compare_fields(wanted, citations_in(actual))) {
    changes.push_back(
        {{is_of_search ? Weight::harmful : Weight::harmless,
          "citations changed",
          {"*." + change.difference.path, change.difference.expected, change.difference.actual}},
         Kind::citations,
         is_of_search ? "web_search_result_location" : ""});
  }
}

/// Some libraries have one tool for a whole toolset, and name the member in its input.
Changes compare_block(const Json& expected, const Json& actual) {
  Changes changes = compare_fields(expected, actual);
  for (Change& change : changes) {
    const Difference& found = change.difference;
    if (has_field(expected, "toolset_name") && found.path == "input.action" &&
        found.expected.is_null() && found.actual == get(expected, "name")) {
      change = {Weight::harmless, "action added", found};
    }
  }
  return changes;
}

/// Pairs the blocks that are not text, and compares each pair and their order.
class BlockComparer {
public:
  BlockComparer(const Json& expected, const Json& actual)
      : m_expected(items_of(expected)), m_actual(items_of(actual)), m_partners(m_actual.size()),
        m_is_paired(m_expected.size()) {
    // Of several blocks without an id, an equal one is the likeliest partner.
    pair_by([](const Json& block) { return dump(block); });
    pair_by(identity_of);
  }

  ContentChanges compare() const {
    ContentChanges changes;
    for (size_t i = 0; i < m_expected.size(); ++i) {
      if (m_is_paired[i] || is_text_block(m_expected[i])) continue;
      const std::string type = text_or(m_expected[i], "type");
      changes.push_back({{Weight::harmful, family_of(type) + " lost", {"", m_expected[i], {}}},
                         Kind::block_lost,
                         type});
    }
    for (size_t i = 0; i < m_actual.size(); ++i) {
      if (is_text_block(m_actual[i])) continue;
      const std::string type = text_or(m_actual[i], "type");
      if (!m_partners[i]) {
        changes.push_back(
            {{Weight::harmful, family_of(type) + " added", {std::to_string(i), {}, m_actual[i]}},
             Kind::block_added,
             type});
        continue;
      }
      for (Change& change : compare_block(m_expected[*m_partners[i]], m_actual[i])) {
        change.difference.path = join_path(std::to_string(i), change.difference.path);
        changes.push_back({std::move(change), Kind::block_changed, type});
      }
    }
    return changes;
  }

  /// For lists in which every block has a partner.
  std::optional<ContentChange> compare_order() const {
    const Order wanted = order_of(m_expected, [](size_t i) { return i; });
    const Order sent = order_of(m_actual, [&](size_t i) { return m_partners[i].value_or(0); });
    if (wanted == sent || has_only_moved_calls_back(wanted, sent)) return std::nullopt;
    const std::string moved = first_firm_move(wanted, sent);
    return ContentChange{{moved.empty() ? Weight::harmless : Weight::harmful,
                          "order changed",
                          {"", names_in(wanted), names_in(sent)}},
                         Kind::order,
                         moved};
  }

private:
  /// Indexes of the expected blocks, and `k_text` for each run of text.
  using Order = std::vector<size_t>;
  static constexpr size_t k_text = SIZE_MAX;

  /// A library that knows no newer result of the server's has one fault, not one for each type.
  static std::string family_of(const std::string& type) {
    if (type.starts_with("mcp_")) return "MCP block";
    return type.ends_with("_tool_result") || type == "server_tool_use" ? "server block" : type;
  }

  void pair_by(std::string (*key_of)(const Json&)) {
    std::multimap<std::string, size_t> waiting;
    for (size_t i = 0; i < m_expected.size(); ++i) {
      if (!m_is_paired[i] && !is_text_block(m_expected[i]))
        waiting.emplace(key_of(m_expected[i]), i);
    }
    for (size_t i = 0; i < m_actual.size() && !waiting.empty(); ++i) {
      if (m_partners[i] || is_text_block(m_actual[i])) continue;
      const std::string key = key_of(m_actual[i]);
      const auto found = waiting.lower_bound(key);
      if (found == waiting.end() || found->first != key) continue;
      m_partners[i] = found->second;
      m_is_paired[found->second] = true;
      waiting.erase(found);
    }
  }

  static Order order_of(const Json::array_t& blocks, const auto& index_of) {
    Order order;
    for (size_t i = 0; i < blocks.size(); ++i) {
      if (!is_text_block(blocks[i])) {
        order.push_back(index_of(i));
      } else if (!trim(text_of(blocks[i], "text")).empty() &&
                 (order.empty() || order.back() != k_text)) {
        order.push_back(k_text);
      }
    }
    return order;
  }

  std::string_view type_at(size_t index) const {
    return index == k_text ? "text" : text_of(m_expected[index], "type");
  }

  Json names_in(const Order& order) const {
    Json names = Json::array();
    for (const size_t index : order)
      names.push_back(index == k_text ? "text" : identity_of(m_expected[index]));
    return names;
  }

  /// The API refuses a client call ahead of a server result, so a right client moves it.
  bool has_only_moved_calls_back(Order wanted, Order sent) const {
    const auto is_call = [&](size_t index) { return type_at(index) == "tool_use"; };
    const auto is_servers = [&](size_t index) {
      return type_at(index).ends_with("_tool_use") || type_at(index).ends_with("_tool_result");
    };
    const auto has_call_ahead = [&](const Order& order) {
      return std::any_of(std::ranges::find_if(order, is_call), order.end(), is_servers);
    };
    if (!has_call_ahead(wanted) || has_call_ahead(sent)) return false;
    for (Order* order : {&wanted, &sent}) {
      std::stable_partition(order->begin(), order->end(), std::not_fn(is_call));
      order->erase(std::unique(order->begin(), order->end()), order->end());
    }
    return wanted == sent;
  }

  /// The API takes text, calls and their results anywhere, so long as no call crosses a thinking
  /// block, and thinking that came first stays first. Gives the type of any other block that moved.
  std::string first_firm_move(const Order& wanted, const Order& sent) const {
    const auto is_thinking = [&](size_t index) { return type_at(index).ends_with("thinking"); };
    if (!wanted.empty() && is_thinking(wanted[0]) && wanted[0] != sent[0])
      return std::string(type_at(wanted[0]));
    const auto firm = [&](const Order& order) {
      std::vector<std::pair<size_t, int>> places;
      for (int calls = 0; const size_t index : order) {
        const std::string_view type = type_at(index);
        calls += type == "tool_use" ? 1 : 0;
        if (type != "text" && type != "tool_use" && type != "tool_result")
          places.emplace_back(index, is_thinking(index) ? calls : 0);
      }
      return places;
    };
    const auto expected = firm(wanted);
    const auto moved = std::ranges::mismatch(expected, firm(sent)).in1;
    return moved == expected.end() ? "" : std::string(type_at(moved->first));
  }

  const Json::array_t& m_expected;
  const Json::array_t& m_actual;
  /// For each actual block, the expected one that it stands for.
  std::vector<std::optional<size_t>> m_partners;
  std::vector<bool> m_is_paired;
};

} // namespace

ContentChanges compare_other_blocks(const Json& expected, const Json& actual) {
  return BlockComparer(expected, actual).compare();
}

ContentChanges compare_content(const Json& expected, const Json& actual, Author author) {
  if (same_json(expected, actual)) return {};
  ContentChanges changes;
  compare_text(expected, actual, author, changes);
  compare_citations(expected, actual, changes);
  const BlockComparer blocks(expected, actual);
  add_below(changes, "", blocks.compare());
  const bool has_same_blocks = std::ranges::none_of(changes, [](const ContentChange& change) {
    return change.kind == Kind::block_lost || change.kind == Kind::block_added ||
           (change.kind == Kind::text && change.weight == Weight::harmful);
  });
  if (auto moved = has_same_blocks ? blocks.compare_order() : std::nullopt)
    changes.push_back(std::move(*moved));
  return changes;
}

Changes compare_turns(const Json::array_t& expected, const Json::array_t& actual) {
  Changes changes;
  const auto roles = [](const Json& turn) { return text_of(turn, "role"); };
  if (!std::ranges::equal(expected, actual, {}, roles, roles)) {
    const char* subject = actual.size() > expected.size() ? "messages added" : "messages lost";
    changes.push_back(
        {Weight::harmful, subject, first_difference(expected, actual).value_or(Difference())});
    return changes;
  }
  for (size_t i = 0; i < expected.size(); ++i) {
    const bool is_models = roles(expected[i]) == "assistant";
    for (ContentChange& change : compare_content(expected[i]["content"], actual[i]["content"],
                                                 is_models ? Author::model : Author::application)) {
      if (change.kind == Kind::order && !is_models) change.weight = Weight::harmful;
      add_below<Change>(changes, fmt::format("{}.content", i), {std::move(change)});
    }
  }
  return changes;
}

} // namespace rehearse
