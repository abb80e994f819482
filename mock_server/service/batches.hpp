#pragma once

#include "mock_server/http/message.hpp"
#include "mock_server/replay/gate.hpp"
#include "mock_server/replay/responder.hpp"

namespace rehearse {

/// Clients follow a batch's `results_url` as it is given. This makes one from a recording, or from
/// upstream, lead back to `host`. False if there is none.
bool localise_results_url(std::string& body, std::string_view host);

/// The Message Batches API. A batch is worked out when it is created, and has ended when it is
/// next asked about. Batches are kept for each API key. Thread-safe.
class Batches {
public:
  Batches(const Gate& gate, Responder& responder) : m_gate(gate), m_responder(responder) {}

  /// Nothing if there is no such route. Adds the findings of the batch and of its items.
  std::optional<Reply> serve(const HttpRequest& request, Findings& findings);

  void clear();

private:
  struct Batch {
    Json summary;
    /// The custom id and the result's JSON, for each request.
    std::vector<std::pair<std::string, std::string>> results;
    size_t errored = 0;
    std::string results_url;

    void end();
  };

  Reply create(const HttpRequest& request, Findings& findings);
  Json run_item(const HttpRequest& request, Value params, Findings& findings);
  std::optional<Reply> act(Batch& batch, std::string_view method, std::string_view action);

  const Gate& m_gate;
  Responder& m_responder;
  std::mutex m_mutex;
  Lru<Batch> m_batches{size_t{256} << 20U};  // guarded by m_mutex; weighs bytes
  Lru<std::vector<std::string>> m_ids{1000}; // guarded by m_mutex; by key, oldest first
};

} // namespace rehearse
