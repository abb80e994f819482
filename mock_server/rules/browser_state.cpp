#include "mock_server/rules/review.hpp"

#include <re2/re2.h>

#include <unordered_set>

namespace rehearse {
namespace {

constexpr std::string_view k_browser_page = "/agents-and-tools/tool-use/browser-use-tool";

const Rule k_member_content(
    {"toolset/result-content", Level::must, Basis::documented, k_browser_page,
     "A member's result holds text and images only, and for the browser a `browser_state`.",
     "tools: [*browser], turns: [[*browser_call], [{<<: *browser_result, content: [*document]}]]",
     "tools: [*browser], turns: [[*browser_call], [{<<: *browser_result, content: [*image, "
     "*state]}]]"});

const Rule k_state_place(
    {"browser-state/placement", Level::must, Basis::documented, k_browser_page,
     "There is at most one `browser_state` in a result, and only in a browser member's that is no "
     "error.",
     "turns: [[*call], [{<<: *result, content: [*state]}]]",
     "tools: [*browser], turns: [[*browser_call], [{<<: *browser_result, content: [*state]}]]"});

const Rule k_state_tabs(
    {"browser-state/tabs", Level::must, Basis::documented, k_browser_page,
     "`tabs` has at most 100 entries with unique ids. Unless it is empty, exactly one is active.",
     "turns: [[*browser_call], [{<<: *browser_result, content: [{<<: *state, tabs: [*tab, {<<: "
     "*tab, tab_id: b}]}]}]]",
     "turns: [[*browser_call], [{<<: *browser_result, content: [{<<: *state, tabs: []}]}]]"});

const Rule k_state_changes(
    {"browser-state/changes", Level::must, Basis::documented, k_browser_page,
     "`state_changes` is left out or has 1 to 200 entries. An opened tab is in `tabs`, and each "
     "download has one entry.",
     "turns: [[*browser_call], [{<<: *browser_result, content: [{<<: *state, state_changes: "
     "[]}]}]]",
     "turns: [[*browser_call], [{<<: *browser_result, content: [{<<: *state, "
     "state_changes: [{type: tab_opened, tab_id: a}]}]}]]"});

const Rule k_state_text(
    {"browser-state/control-character", Level::must, Basis::documented, k_browser_page,
     "No string in a `browser_state` has a control character, or a line or paragraph separator.",
     R"(turns: [[*browser_call], [{<<: *browser_result, content: [{<<: *state, tabs: [{<<: *tab, title: "a\nb"}]}]}]])",
     R"(turns: [[*browser_call], [{<<: *browser_result, content: [{<<: *state, tabs: [{<<: *tab, title: "a – b"}]}]}]])"});

const Rule k_tab_result({"browser-state/tab-result", Level::must, Basis::documented, k_browser_page,
                         "A tab member that succeeds returns one `browser_state` and nothing else. "
                         "For `new_tab` it has "
                         "exactly one `tab_opened`, which names the active tab.",
                         "turns: [[{<<: *browser_call, name: list_tabs}], [{<<: *browser_result, "
                         "content: [*text, *state]}]]",
                         "turns: [[{<<: *browser_call, name: list_tabs}], [{<<: *browser_result, "
                         "content: [*state]}]]"});

void check_state_strings(Value entry, const std::string& path, Review& review) {
  static const RE2 forbidden(R"([\p{Cc}\x{2028}\x{2029}])");
  for (const auto [key, value] : entry.fields()) {
    const std::string_view text = Value(value).text();
    if (RE2::PartialMatch({text.data(), text.size()}, forbidden)) {
      review.at(k_state_text, path, "`{}` must not contain control characters or line separators",
                key);
    }
  }
}

void check_state(Value state, std::string_view member, const std::string& path, Review& review) {
  std::unordered_set<std::string_view> tabs;
  std::vector<std::string_view> active;
  for (const Value tab : state["tabs"].items()) {
    check_state_strings(tab, path + ".tabs", review);
    if (!tabs.insert(tab["tab_id"].text()).second) {
      review.at(k_state_tabs, path + ".tabs", "each tab_id must be unique");
    }
    if (tab["active"].is_true()) active.push_back(tab["tab_id"].text());
  }
  if (tabs.size() > 100) review.at(k_state_tabs, path + ".tabs", "at most 100 tabs may be listed");
  if (!tabs.empty() && active.size() != 1) {
    review.at(k_state_tabs, path + ".tabs", "exactly one tab must be active");
  }

  const Value changes = state["state_changes"];
  const std::string changes_path = path + ".state_changes";
  if (changes && (changes.items().size() == 0 || changes.items().size() > 200)) {
    review.at(k_state_changes, changes_path, "must be omitted, or have from 1 to 200 entries");
  }
  std::unordered_set<std::string_view> downloads;
  std::vector<std::string_view> opened;
  for (const Value change : changes.items()) {
    check_state_strings(change, changes_path, review);
    if (change["type"].text() == "tab_opened") {
      opened.push_back(change["tab_id"].text());
      if (!tabs.contains(opened.back())) {
        review.at(k_state_changes, changes_path, "the opened tab '{}' is not in `tabs`",
                  opened.back());
      }
    } else if (!downloads.insert(change["download_id"].text()).second) {
      review.at(k_state_changes, changes_path, "each download_id may have one entry");
    }
  }
  if (member == "new_tab" && (opened.size() != 1 || opened != active)) {
    review.at(k_tab_result, changes_path,
              "a new_tab result needs exactly one tab_opened, for the active tab");
  }
}

void check_member_result(const Request& request, const Block& result, std::string_view member,
                         Review& review) {
  const bool is_browser = result.toolset == "browser";
  const bool failed = result.json["is_error"].is_true();
  size_t states = 0;
  size_t count = 0;
  for (const Value item : result.content.items()) {
    const std::string_view type = item["type"].text();
    ++count;
    if (type == "text" || type == "image" || (type != "browser_state" && result.toolset.empty()))
      continue;
    const std::string path = fmt::format("{}.content.{}", request.path(result), count - 1);
    if (type != "browser_state") {
      review.at(k_member_content, path, "a toolset member's result cannot hold a `{}` block", type);
      continue;
    }
    if (++states > 1 || !is_browser || failed) {
      review.at(k_state_place, path,
                "one browser_state is allowed, in a browser member's result without is_error");
    }
    check_state(item, member, path, review);
  }
  const bool is_tab_member = member == "list_tabs" || member.ends_with("_tab");
  if (is_browser && is_tab_member && !failed && (states != 1 || count != 1)) {
    review.at(k_tab_result, request.path(result),
              "a {} result must be exactly one browser_state block", member);
  }
}

} // namespace

void check_browser_state(const Request& request, Review& review) {
  std::unordered_map<std::string_view, std::string_view> members;
  for (const Block& block : request.blocks) {
    if (block.kind == BlockKind::tool_use && !block.toolset.empty())
      members[block.call_id] = block.name;
    if (block.kind != BlockKind::tool_result) continue;
    check_member_result(request, block, block.toolset.empty() ? "" : members[block.call_id],
                        review);
  }
}

} // namespace rehearse
