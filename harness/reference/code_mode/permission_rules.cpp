#include "harness/reference/code_mode/permission_rules.hpp"

#include "mock_server/util/files.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse::code_mode {
namespace {

/// The patterns of one list's rules for one tool. A rule with only the tool's name gives `*`.
std::vector<std::string> patterns_for(const Machine& machine, std::string_view list,
                                      const std::string& tool) {
  std::vector<std::string> patterns;
  for (const Json* entry : machine.gather(join_path("permissions", list))) {
    const std::string_view rule = text_of(*entry);
    if (rule == tool) {
      patterns.emplace_back("*");
    } else if (rule.starts_with(tool + "(") && rule.ends_with(')')) {
      std::string pattern(rule.substr(tool.size() + 1, rule.size() - tool.size() - 2));
      if (pattern.ends_with(":*")) pattern[pattern.size() - 2] = ' ';
      patterns.push_back(std::move(pattern));
    }
  }
  return patterns;
}

/// What rules are matched against: a path, or each simple command of a compound one. Quotes are
/// not honoured, which can only make a ruling stricter.
std::vector<std::string> subjects_of(const Call& call) {
  if (call.name != "Bash") return {fs::path(text_of(call.input, "file_path")).lexically_normal()};
  std::string command = text_or(call.input, "command");
  std::ranges::replace_if(
      command,
      [](char character) {
        return contains("&|()`\n", {&character, 1});
      },
      ';');
  const auto parts = split(command, ';');
  return parts.empty() ? std::vector<std::string>(1)
                       : std::vector<std::string>(parts.begin(), parts.end());
}

bool covers(const std::vector<std::string>& patterns, const std::string& subject) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    // `git push *` also covers `git push` alone.
    return glob_matches(pattern, subject) || pattern == subject + " *";
  });
}

} // namespace

Ruling apply_rules(const Machine& machine, const Call& call) {
  const std::vector<std::string> subjects = subjects_of(call);
  const std::string command = text_or(call.input, "command");
  for (const auto& [list, ruling] : {std::pair{"deny", Ruling::deny}, {"ask", Ruling::ask}}) {
    const auto patterns = patterns_for(machine, list, call.name);
    const auto is_covered = [&](const std::string& subject) { return covers(patterns, subject); };
    if (is_covered(command) || std::ranges::any_of(subjects, is_covered)) return ruling;
  }
  const auto patterns = patterns_for(machine, "allow", call.name);
  const auto is_allowed = [&](const std::string& subject) { return covers(patterns, subject); };
  const bool is_plain = command.find_first_of("$`<>") == std::string::npos;
  const bool allowed =
      has(patterns, "*") || (is_plain && std::ranges::all_of(subjects, is_allowed));
  return allowed ? Ruling::allow : Ruling::none;
}

} // namespace rehearse::code_mode
