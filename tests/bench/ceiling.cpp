// `ceiling PORT STREAM ignore|parse` answers every request with one stream, and checks nothing. It
// shows what the HTTP and JSON libraries leave for the mock.

#include "mock_server/http/server.hpp"
#include "mock_server/service/transmit.hpp"
#include "mock_server/util/document.hpp"
#include "mock_server/util/files.hpp"

#include <unistd.h>

int main(int count, char** arguments) {
  using namespace rehearse;
  if (count != 4) return 2;
  const HttpResponse answer = transmit(stream_reply(read_file(arguments[2])));
  const bool parses = std::string_view(arguments[3]) == "parse";
  const HttpServer server("127.0.0.1", std::stoi(arguments[1]), [&](const HttpRequest& request) {
    return !parses || Document(request.body).error().empty() ? answer : HttpResponse{400};
  });
  return pause();
}
