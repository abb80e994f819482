#pragma once

#include "mock_server/service/batches.hpp"
#include "mock_server/service/journal.hpp"
#include "mock_server/service/transmit.hpp"

namespace rehearse {

class Proxy;

/// The standalone mock: the API's routes, and its own under /_rehearse/. Thread-safe.
class MockService {
public:
  struct Options {
    std::vector<std::string> allow;
    Responder::Options replies;
    Pace pace;
    double stall_seconds = 30;
  };
  /// Told of each request of the API once it has its answer, on any thread.
  using Observer = std::function<void(const JournalEntry&)>;

  /// With a `proxy`, what the library lacks goes upstream.
  MockService(const Catalog& catalog, const Options& options, Observer observer,
              Proxy* proxy = nullptr);

  HttpResponse handle(HttpRequest& request);

  void set_library(std::shared_ptr<const Library> library) {
    m_responder.set_library(std::move(library));
  }

private:
  /// These leave `entry.answer` without a reply if the request should go upstream.
  void answer_conversation(const HttpRequest& request, Endpoint endpoint, JournalEntry& entry);
  void answer_other(const HttpRequest& request, JournalEntry& entry);

  void file(JournalEntry&& entry);
  HttpResponse handle_own_route(const HttpRequest& request);
  void reset();

  Pace m_pace;
  double m_stall_seconds;
  Observer m_observer;
  Proxy* m_proxy;
  Gate m_gate;
  Responder m_responder;
  Batches m_batches{m_gate, m_responder};
  Journal m_journal;
};

} // namespace rehearse
