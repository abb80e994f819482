#include "mock_server/http/server.hpp"

#include "mock_server/util/error.hpp"
#include "mock_server/util/files.hpp"
#include "mock_server/util/text.hpp"

#include <httplib.h>
#include <sys/resource.h>

#include <condition_variable>
#include <deque>
#include <future>

namespace rehearse {
namespace {

/// cpp-httplib's own pool is small, and a connection holds its thread while it is open. This one
/// grows as needed. A thread waits a moment for another connection, since a new one costs more than
/// a request.
class ThreadPerConnection final : public httplib::TaskQueue {
public:
  using Accepted = decltype(std::declval<TaskQueue&>().enqueue({}));

  Accepted enqueue(std::function<void()> task) override {
    const std::lock_guard lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_work.notify_one();
    try {
      if (m_tasks.size() > m_idle) {
        std::thread(&ThreadPerConnection::work, this).detach();
        ++m_threads;
        ++m_idle;
      }
    } catch (const std::system_error&) {
      // The connection waits for a thread that another gives up.
    }
    return static_cast<Accepted>(true);
  }

  void shutdown() override {
    std::unique_lock lock(m_mutex);
    m_closing = true;
    m_work.notify_all();
    m_ended.wait(lock, [&] { return m_threads == 0; });
  }

private:
  void work() {
    std::unique_lock lock(m_mutex);
    while (m_work.wait_for(lock, std::chrono::seconds(2), [&] {
      return !m_tasks.empty() || m_closing;
    }) && !m_tasks.empty()) {
      const auto task = std::move(m_tasks.front());
      m_tasks.pop_front();
      --m_idle;
      lock.unlock();
      task();
      lock.lock();
      ++m_idle;
    }
    --m_idle;
    --m_threads;
    m_ended.notify_all();
  }

  std::mutex m_mutex;
  std::condition_variable m_work;
  std::condition_variable m_ended;
  std::deque<std::function<void()>> m_tasks; // guarded by m_mutex, as are all below
  size_t m_threads = 0;
  size_t m_idle = 0;
  bool m_closing = false;
};

int port_of(int socket, decltype(&getsockname) side) {
  sockaddr_in6 address{};
  socklen_t size = sizeof address;
  if (side(socket, reinterpret_cast<sockaddr*>(&address), &size) != 0) return 0;
  // The port has the same place in both families.
  return address.sin6_family == AF_INET || address.sin6_family == AF_INET6
             ? ntohs(address.sin6_port)
             : 0;
}

/// Breaks the connections to `port`, or only that from `peer_port`. cpp-httplib does not show
/// its sockets, so they are looked for among our descriptors.
void break_connections(int port, int peer_port = 0) {
  std::error_code error;
  for (const auto& entry : fs::directory_iterator("/proc/self/fd", error)) {
    const int socket = std::stoi(entry.path().filename());
    const int peer = port_of(socket, getpeername);
    if (peer != 0 && (peer_port == 0 || peer == peer_port) &&
        port_of(socket, getsockname) == port) {
      ::shutdown(socket, SHUT_RDWR);
    }
  }
}

void allow_many_connections() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 16384));
  setrlimit(RLIMIT_NOFILE, &limit);
}

void read_body(HttpRequest& request, const httplib::ContentReader& reader) {
  const std::string declared(header(request.headers, "content-length"));
  if (declared.empty() && header(request.headers, "transfer-encoding").empty()) return;
  const size_t limit = k_max_body_bytes * (request.path().ends_with("/batches") ? 2 : 1);
  const size_t size = std::strtoull(declared.c_str(), nullptr, 10);
  if (size > limit) {
    request.fault = HttpRequest::Fault::too_large;
    return;
  }
  // With spare room, the JSON parser needs no copy.
  request.body.reserve(size + 64);
  const bool whole = reader([&](const char* data, size_t length) {
    if (request.body.size() + length > limit) {
      request.fault = HttpRequest::Fault::too_large;
      return false;
    }
    request.body.append(data, length);
    return true;
  });
  if (!whole && request.fault == HttpRequest::Fault::none) {
    request.fault = HttpRequest::Fault::unreadable;
  }
}

} // namespace

class HttpServer::Impl {
public:
  Impl(const std::string& host, int port, Handler handler) : m_handler(std::move(handler)) {
    allow_many_connections();
    configure();
    errno = 0;
    m_port = port == 0 ? m_server.bind_to_any_port(host)
                       : (m_server.bind_to_port(host, port) ? port : -1);
    if (m_port < 0) {
      throw InputError("cannot listen on {} port {}: {}", host, port,
                       errno == EADDRINUSE
                           ? "the port is in use; choose another with --port, or --port 0 for any"
                           : (errno == 0 ? "no such address" : std::strerror(errno)));
    }
    // cpp-httplib's backlog is 5.
    listen(m_listener, SOMAXCONN);
    const std::string shown = host == "0.0.0.0" ? "127.0.0.1" : host;
    url = fmt::format("http://{}:{}", contains(shown, ":") ? "[" + shown + "]" : shown, m_port);
    m_listening = std::async(std::launch::async, [this] { m_server.listen_after_bind(); });
  }

  ~Impl() {
    bool stopped = false;
    do {
      if (!stopped && m_server.is_running()) {
        m_server.stop();
        stopped = true;
      }
      break_connections(m_port);
    } while (m_listening.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready);
  }

  std::string url;

private:
  void configure() {
    m_server.new_task_queue = [] { return new ThreadPerConnection; };
    m_server.set_tcp_nodelay(true);
    m_server.set_keep_alive_max_count(1'000'000'000);
    m_server.set_keep_alive_timeout(300);
    m_server.set_read_timeout(60);
    m_server.set_write_timeout(60);
    m_server.set_payload_max_length(2 * k_max_body_bytes + 1);
    m_server.set_socket_options([this](int socket) {
      // Not the default SO_REUSEPORT, which would let a second server share the port in silence.
      const int on = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
      m_listener = socket;
    });
    m_server.set_post_routing_handler([](const httplib::Request&, httplib::Response& response) {
      if (response.has_header("Transfer-Encoding")) response.headers.erase("Content-Length");
    });
    const httplib::Server::Handler plain = [this](const auto& request, auto& response) {
      serve(request, response, nullptr);
    };
    const httplib::Server::HandlerWithContentReader reading =
        [this](const auto& request, auto& response, const auto& reader) {
          serve(request, response, &reader);
        };
    // Routes are regular expressions, and one without a wildcard is quicker to match.
    m_server.Post("/v1/messages", reading);
    const std::string any = "[^]*";
    m_server.Get(any, plain).Options(any, plain).Post(any, plain).Delete(any, plain);
    m_server.Post(any, reading).Put(any, reading).Patch(any, reading).Delete(any, reading);
  }

  void serve(const httplib::Request& in, httplib::Response& out,
             const httplib::ContentReader* reader) {
    HttpRequest request{in.method, in.target, {}, {}, in.remote_addr};
    request.headers.reserve(in.headers.size());
    for (const auto& [name, value] : in.headers) {
      // cpp-httplib adds the addresses as headers.
      if (name.starts_with("REMOTE_") || name.starts_with("LOCAL_")) continue;
      request.headers.emplace_back(lower(name), value);
    }
    // Or cpp-httplib would take forms apart, and compress or slice what must go out byte for byte.
    auto& original = const_cast<httplib::Request&>(in);
    original.headers.erase("Content-Type");
    original.headers.erase("Accept-Encoding");
    original.ranges.clear();
    if (header(request.headers, "content-encoding") == "identity")
      original.headers.erase("Content-Encoding");
    if (reader != nullptr) read_body(request, *reader);

    HttpResponse response = m_handler(request);
    out.status = response.status;
    if (response.stream) {
      out.set_chunked_content_provider(
          std::string(header(response.headers, "content-type")),
          [stream = std::move(response.stream)](size_t, httplib::DataSink& sink) {
            const bool whole = stream([&](std::string_view chunk) {
              return chunk.empty() || sink.write(chunk.data(), chunk.size());
            });
            if (whole) sink.done();
            return whole;
          });
      out.headers.erase("Content-Type");
    } else if (response.framing == HttpResponse::Framing::chunked) {
      out.set_header("Transfer-Encoding", "chunked");
    } else if (response.framing == HttpResponse::Framing::hang_up) {
      break_connections(m_port, in.remote_port);
    }
    // set_header drops a value with a line break in it.
    for (const auto& [name, value] : response.headers) out.set_header(name, value);
    out.body = std::move(response.body);
  }

  Handler m_handler;
  httplib::Server m_server;
  int m_listener = -1;
  int m_port = 0;
  std::future<void> m_listening;
};

HttpServer::HttpServer(const std::string& host, int port, Handler handler)
    : m_impl(std::make_unique<Impl>(host, port, std::move(handler))) {}

HttpServer::~HttpServer() = default;

const std::string& HttpServer::url() const {
  return m_impl->url;
}

} // namespace rehearse
