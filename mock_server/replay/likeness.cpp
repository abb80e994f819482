#include "mock_server/replay/likeness.hpp"

#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

/// All that an agent says of its surroundings.
std::string prompt_of(const Json& conversation) {
  std::string prompt;
  for (const Json& block : items_of(conversation, "system"))
    append(prompt, {text_of(block, "text"), "\n"});
  for (const Json& message : items_of(conversation, "messages")) {
    const std::string_view role = text_of(message, "role");
    for (const Json& block : items_of(message, "content")) {
      const std::string_view text = text_of(block, "text");
      if (role == "system" || (role == "user" && contains(text, "<system-reminder>")))
        append(prompt, {text, "\n"});
    }
  }
  return prompt;
}

Writer writer_of(const Json& message, const Json& block) {
  const std::string_view role = text_of(message, "role");
  if (role == "system") return Writer::agent;
  return role == "user" && text_of(block, "type") != "tool_result" ? Writer::user : Writer::machine;
}

class LikenessChecker {
public:
  explicit LikenessChecker(Bindings& bindings) : m_bindings(bindings) {}

  std::optional<Difference> compare(std::string_view path, const Json& recorded, const Json& sent,
                                    Writer writer) const {
    auto difference = first_difference(
        recorded, sent, {.texts_match = [&](std::string_view before, std::string_view now) {
          return m_bindings.match(before, now, writer);
        }});
    if (difference) difference->path = join_path(path, difference->path);
    return difference;
  }

  std::optional<Difference> compare_messages(const Json::array_t& recorded,
                                             const Json::array_t& sent) const {
    const Json none;
    for (size_t i = 0; i < std::max(recorded.size(), sent.size()); ++i) {
      const Json& before = i < recorded.size() ? recorded[i] : none;
      const Json& now = i < sent.size() ? sent[i] : none;
      if (auto difference = compare_message("messages." + std::to_string(i), before, now))
        return difference;
    }
    return std::nullopt;
  }

private:
  std::optional<Difference> compare_message(const std::string& path, const Json& recorded,
                                            const Json& sent) const {
    const auto& blocks = items_of(recorded, "content");
    if (get(recorded, "role") != get(sent, "role") ||
        blocks.size() != items_of(sent, "content").size())
      return compare(path, recorded, sent, Writer::machine);
    for (size_t i = 0; i < blocks.size(); ++i) {
      if (auto difference = compare(path + ".content." + std::to_string(i), blocks[i],
                                    sent["content"][i], writer_of(recorded, blocks[i])))
        return difference;
    }
    return std::nullopt;
  }

  Bindings& m_bindings;
};

} // namespace

std::optional<Difference> first_real_difference(const Json& recorded, const Json& sent,
                                                Bindings& bindings) {
  bindings.bind_declared_folders(prompt_of(recorded), prompt_of(sent));
  const LikenessChecker checker(bindings);
  // The prompt goes first, for what it binds, but a difference in the messages says more.
  auto in_rest =
      checker.compare("system", get(recorded, "system"), get(sent, "system"), Writer::agent);
  if (auto in_messages =
          checker.compare_messages(items_of(recorded, "messages"), items_of(sent, "messages")))
    return in_messages;
  const Json none;
  for_each_key(recorded, sent, [&](const std::string& key, const Json* before, const Json* now) {
    if (in_rest || key == "system" || key == "messages") return;
    in_rest =
        checker.compare(key, before == nullptr ? none : *before, now == nullptr ? none : *now,
                        key == "tools" || key == "mcp_servers" ? Writer::agent : Writer::user);
  });
  return in_rest;
}

} // namespace rehearse
