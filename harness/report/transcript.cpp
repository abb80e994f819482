#include "harness/report/transcript.hpp"

namespace rehearse {
namespace {

constexpr size_t k_most_shown_events = 200;

} // namespace

Transcript::Transcript(const Log& log) {
  size_t next_call = 0;
  const auto add_calls = [&](size_t turns_served) {
    for (; next_call < log.calls.size() && log.calls[next_call].turns_served <= turns_served &&
           events.size() < k_most_shown_events;
         ++next_call) {
      const HandlerCall& call = log.calls[next_call];
      add({LogPlace::Kind::handler_call, next_call},
          {{"event", "handler"},
           {"turn", call.turns_served},
           {"name", call.label()},
           {"input", call.input},
           {call.fails ? "error" : "result", call.result}});
    }
  };
  for (size_t i = 0; i < log.entries.size() && events.size() < k_most_shown_events; ++i) {
    add_calls(log.entries[i].turn);
    if (log.entries[i].answered != LogEntry::Answered::thread_declined)
      add_exchange(log.entries[i], i);
  }
  add_calls(SIZE_MAX);
  if (!log.outcome.is_null())
    add({LogPlace::Kind::outcome}, {{"event", "outcome"}, {"outcome", log.outcome}});
}

void Transcript::add_exchange(const LogEntry& entry, size_t index) {
  const LoggedExchange& exchange = *entry.exchange;
  const size_t turn = entry.turn + 1;
  Json request{{"event", "request"},
               {"turn", turn},
               {"body", exchange.request() == nullptr ? Json() : exchange.request()->to_json()}};
  if (exchange.route != Route::messages) request["path"] = exchange.http.path();
  add({LogPlace::Kind::request, index}, std::move(request));
  Json reply{{"event", "reply"},
             {"turn", turn},
             {"status", exchange.answer.reply->status},
             {"message", entry.reply().message},
             {"error", entry.reply().error}};
  if (const auto& receipt = exchange.receipt; receipt && receipt->has_client_left()) {
    const auto waited = receipt->client_left.load() - exchange.time.value_or(receipt->client_left);
    reply["client_left"] = {{"after_bytes", receipt->bytes_sent.load()},
                            {"after_ms", waited / std::chrono::milliseconds(1)}};
  }
  add({LogPlace::Kind::reply, index}, std::move(reply));
}

void Transcript::add(LogPlace place, Json event) {
  m_places.push_back(place);
  events.push_back(std::move(event));
}

std::optional<size_t> Transcript::index_of(LogPlace place) const {
  const auto found = std::ranges::find(m_places, place);
  if (found == m_places.end()) return std::nullopt;
  return static_cast<size_t>(found - m_places.begin());
}

} // namespace rehearse
