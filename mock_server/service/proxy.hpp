#pragma once

#include "mock_server/http/client.hpp"
#include "mock_server/recording/recorder.hpp"

#include <atomic>

namespace rehearse {

/// Relays requests to an upstream server, and records the exchanges. Thread-safe.
class Proxy {
public:
  struct Options {
    std::string upstream;
    std::string ca_file;
    std::vector<std::string> redact;
    std::string out;
    IfExists if_exists = IfExists::refuse;
  };
  using Log = std::function<void(std::string_view)>;

  /// `on_saved` runs after each exchange is on disk, before its client sees the end of it. Throws
  /// InputError.
  Proxy(const Options& options, Log log, Recorder::OnAdded on_saved = {});
  ~Proxy();

  /// The response holds on to the proxy until it is destroyed. `on_end` gets the whole reply, on
  /// another thread, before the client sees the end of it.
  HttpResponse relay(const HttpRequest& request, std::function<void(Reply)> on_end = {});

  /// Breaks off the exchanges under way, which are saved as cut.
  void stop();

  /// Once no exchange is under way, completes the file and logs what was replaced in it. Throws
  /// InputError.
  void finish();

  size_t saved() const { return m_recorder.count(); }
  size_t lost() const { return m_lost; }

private:
  class Relay;

  std::unique_ptr<HttpClient> take_client();
  void give_back(std::unique_ptr<HttpClient> client);
  void save(Exchange exchange);

  Url m_upstream;
  std::string m_ca_file;
  Recorder m_recorder;
  Log m_log;
  std::atomic<size_t> m_lost{0};
  std::mutex m_mutex;
  std::vector<std::unique_ptr<HttpClient>> m_idle; // guarded by m_mutex
  std::set<HttpClient*> m_busy;                    // guarded by m_mutex
  std::atomic<bool> m_stopping{false};
};

} // namespace rehearse
