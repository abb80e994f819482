#pragma once

// What the files of checks share to make their findings.

#include "harness/checks/log.hpp"
#include "harness/meaning/change.hpp"

#include <fmt/format.h>

namespace rehearse {

/// What is wrong: the rule, the words, and the values if any were compared.
struct Flaw {
  const Rule& rule;
  std::string message;
  std::string subject = {};
  Difference difference = {};
  Weight weight = Weight::harmful;

  /// For a difference that was found below `path`. The subject ends the message.
  static Flaw of(const Rule& rule, std::string_view message, std::string_view path, Change change) {
    change.difference.path = join_path(path, change.difference.path);
    return {.rule = rule,
            .message = fmt::format("{}: {}", message, change.subject),
            .subject = std::move(change.subject),
            .difference = std::move(change.difference),
            .weight = change.weight};
  }

  Finding finding() const {
    Finding made(rule, difference.path, message);
    made.subject = subject;
    made.expected = difference.expected;
    made.actual = difference.actual;
    if (weight != Weight::harmful) made.soften();
    return made;
  }
};

using Flaws = std::vector<Flaw>;

/// Collects the findings of a case, each with its place in the log.
class Reporter {
public:
  explicit Reporter(const Log& log) : m_log(log) {}

  Findings findings;

  void at_request(const LogEntry& entry, Finding finding) {
    add(std::move(finding), entry.turn + 1, {LogPlace::Kind::request, index_of(entry)});
  }
  void at_request(const LogEntry& entry, const Flaw& flaw) { at_request(entry, flaw.finding()); }
  void at_request(const LogEntry& entry, const Flaws& flaws) {
    for (const Flaw& flaw : flaws) at_request(entry, flaw);
  }

  void at_reply(const LogEntry& entry, const Flaw& flaw) {
    add(flaw.finding(), entry.turn + 1, {LogPlace::Kind::reply, index_of(entry)});
  }

  void at_call(const HandlerCall& call, const Flaw& flaw) {
    const auto index = static_cast<size_t>(&call - m_log.calls.data());
    add(flaw.finding(), std::max<size_t>(call.turns_served, 1),
        {LogPlace::Kind::handler_call, index});
  }

  void at_outcome(const Flaw& flaw) {
    add(flaw.finding(), m_log.served.size(), {LogPlace::Kind::outcome});
  }

private:
  size_t index_of(const LogEntry& entry) const {
    return static_cast<size_t>(&entry - m_log.entries.data());
  }

  void add(Finding finding, size_t turn, LogPlace place) {
    finding.turn = turn;
    finding.place = place;
    findings.push_back(std::move(finding));
  }

  const Log& m_log;
};

constexpr std::string_view k_handling_calls = "/agents-and-tools/tool-use/handle-tool-calls";
constexpr std::string_view k_stop_reasons = "/build-with-claude/handling-stop-reasons";
constexpr std::string_view k_protocol_page = "docs/adapter-protocol.md";

} // namespace rehearse
