#pragma once

#include "harness/host_script/event.hpp"
#include "mock_server/service/logged_exchange.hpp"

namespace rehearse {

/// An exchange of a case.
struct LogEntry {
  enum class Answered {
    /// With the script's reply for its turn.
    by_script,
    /// By a rule of the API.
    refused,
    /// With an error, since the script had no turn left.
    past_the_end,
    /// With the request to do without a thread.
    thread_declined,
    /// It was for another route, such as a count of tokens.
    aside,
  };

  std::shared_ptr<const LoggedExchange> exchange;
  Answered answered = Answered::by_script;
  /// How many of the script's replies had been given before it.
  size_t turn = 0;

  bool is_served() const { return answered == Answered::by_script; }

  /// The conversation that it sent, if it is to be judged.
  const Request* request() const {
    const bool counts = answered != Answered::aside && answered != Answered::thread_declined;
    return counts ? exchange->request() : nullptr;
  }
  const ReadMessage& reply() const { return exchange->read(); }
};

inline std::string handler_label(std::string_view toolset, std::string_view name) {
  return concat({toolset, toolset.empty() ? "" : ".", name});
}

struct HandlerCall {
  /// How many of the script's replies had been given when it began.
  size_t turns_served = 0;
  /// Empty for a tool outside any toolset.
  std::string toolset;
  std::string name;
  Json input;
  /// Another call to its toolset was still running.
  bool overlapped = false;
  /// What it was told to return: a string or blocks.
  Json result;
  bool fails = false;

  std::string label() const { return handler_label(toolset, name); }
};

/// All that happened in one case, in order. It needs no scenario to be read.
struct Log {
  std::vector<LogEntry> entries;
  std::vector<HandlerCall> calls;
  /// What a Code Mode host and its user did.
  std::vector<code_mode::Event> host_events;
  /// What the adapter was asked for.
  bool was_to_stream = true;
  /// What the adapter reported, or how it broke down before it could.
  Json outcome;
  std::optional<Finding> breakdown;

  /// For each turn that was served, the index of its entry.
  std::vector<size_t> served;

  void add(LogEntry entry) {
    entry.turn = served.size();
    if (entry.is_served()) served.push_back(entries.size());
    entries.push_back(std::move(entry));
  }

  const LogEntry& entry_of(size_t turn) const { return entries[served[turn]]; }

  /// The last request for a message, or null.
  const LogEntry* last_asked() const {
    const auto found = std::find_if(entries.rbegin(), entries.rend(), [](const LogEntry& entry) {
      return entry.answered != LogEntry::Answered::aside;
    });
    return found == entries.rend() ? nullptr : &*found;
  }

  bool uses_threads() const {
    return std::ranges::any_of(entries, [](const LogEntry& entry) {
      return entry.exchange->request() != nullptr && entry.exchange->request()->body["thread"];
    });
  }
};

} // namespace rehearse
