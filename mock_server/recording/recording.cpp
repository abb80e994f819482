#include "mock_server/recording/recording.hpp"

#include "mock_server/api/events.hpp"
#include "mock_server/recording/compression.hpp"
#include "mock_server/util/document.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/shape.hpp"
#include "mock_server/util/text.hpp"
#include "mock_server/util/yaml.hpp"

#include <cmath>

namespace rehearse {
namespace {

constexpr int k_format_version = 1;

const Shapes& recording_shapes() {
  static const Shapes shapes(parse_yaml(R"(
header: {rehearse_recording!: integer 1.., origin!: enum captured authored, $open: true}
exchange:
  $open: true
  request:
    $open: true
    method: string
    path: string
    headers: map string
    text: string
    base64: string
    literal: boolean
  response!:
    $open: true
    status!: integer 200..599
    headers: map string
    body: string
    base64: string
    chunks: list list number 0..
    cut: boolean
    client_left: boolean
)",
                                        "recording shapes"));
  return shapes;
}

class RecordingParser {
public:
  explicit RecordingParser(Recording& recording) : m_recording(recording) {}

  void parse(std::string_view text) {
    for (text = without_bom(text); !text.empty();) {
      const size_t end = text.find('\n');
      const std::string_view line = trim(text.substr(0, end));
      text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
      ++m_line;
      if (line.empty()) continue;
      const Document document(line);
      if (document.error().empty()) {
        take(document.root());
      } else if (m_has_header && end == std::string_view::npos) {
        m_recording.warning = fmt::format("{}:{}: the last line is unfinished, and is skipped",
                                          m_recording.name, m_line);
      } else {
        parse_json(line, m_recording.name, m_line);
      }
    }
    if (!m_has_header) throw InputError("{}:1: the file is empty", m_recording.name);
  }

private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError("{}:{}: {}", m_recording.name, m_line, cause);
  }

  void require(std::string_view shape, Value value) const {
    for (const auto& fault : recording_shapes().check(shape, value)) {
      if (fault.kind == ShapeFault::Kind::null_field) continue;
      fail(fmt::format("{}: {}", fault.path.empty() ? shape : fault.path, fault.message));
    }
  }

  void take(Value line) {
    // A header in the middle is what joining two files leaves.
    if (const Value version = line["rehearse_recording"]) {
      if (version.number() > k_format_version) {
        fail(fmt::format("format version {} needs a newer rehearse", version.number()));
      }
      require("header", line);
      if (line["origin"].text() == "authored") m_recording.origin = Origin::authored;
      m_has_header = true;
      return;
    }
    if (!m_has_header) {
      fail(R"(not a recording, which starts with {"rehearse_recording": 1, "origin": ...}; )"
           "`rehearse import` converts cassettes");
    }
    require("exchange", line);
    Exchange exchange{std::nullopt, read_response(line["response"]), m_line};
    if (const Value request = line["request"]) {
      auto& kept = exchange.request.emplace();
      if (request["method"]) kept.method = request["method"].text();
      if (request["path"]) kept.target = request["path"].text();
      if (request["literal"].is_true()) kept.mark = RedactedMark::is_text;
      kept.headers = read_headers(request);
      kept.body = request["body"] ? dump(request["body"].to_json()) : read_bytes(request, "text");
    }
    m_recording.exchanges.push_back(std::move(exchange));
  }

  static Headers read_headers(Value owner) {
    Headers headers;
    for (const auto [name, value] : owner["headers"].fields()) {
      headers.emplace_back(lower(name), Value(value).text());
    }
    return headers;
  }

  std::string read_bytes(Value owner, std::string_view text_key) const {
    if (!owner["base64"]) return std::string(owner[text_key].text());
    auto bytes = from_base64(owner["base64"].text());
    if (!bytes) fail("base64: not valid base64");
    return *bytes;
  }

  Reply read_response(Value response) const {
    Reply reply{static_cast<int>(response["status"].number()), read_headers(response)};
    set_recorded_bytes(reply, read_bytes(response, "body"));
    if (response["cut"].is_true()) reply.end = Reply::End::cut;
    if (response["client_left"].is_true()) reply.end = Reply::End::client_left;
    double total = 0;
    for (const Value chunk : response["chunks"].items()) {
      if (chunk.items().size() != 2) fail("response.chunks: each is [bytes, milliseconds]");
      const double size = std::floor(Value(*chunk.items().begin()).number());
      if ((total += size) > static_cast<double>(reply.bytes().size())) break;
      reply.chunks.push_back({static_cast<size_t>(size), Value(*++chunk.items().begin()).number()});
    }
    if (response["chunks"].items().size() > 0 &&
        total != static_cast<double>(reply.bytes().size())) {
      fail(fmt::format("response.chunks: the sizes do not add up to the body's {} bytes; remove "
                       "`chunks` after editing a body",
                       reply.bytes().size()));
    }
    return reply;
  }

  Recording& m_recording;
  size_t m_line = 0;
  bool m_has_header = false;
};

Json headers_json(const Headers& headers) {
  Json json = Json::object();
  for (const auto& [name, value] : headers) {
    json[name] = json.contains(name) ? fmt::format("{},{}", text_of(json, name), value) : value;
  }
  return json;
}

void put_bytes(Json& owner, const char* text_key, const std::string& bytes) {
  const bool is_text = is_utf8(bytes) && !bytes.starts_with(k_big_number_mark);
  owner[is_text ? text_key : "base64"] = is_text ? bytes : to_base64(bytes);
}

} // namespace

bool is_recording_name(std::string_view name) {
  return has_ending(name, {".jsonl", ".jsonl.zst"});
}

Recording parse_recording(std::string name, std::string_view bytes) {
  Recording recording{std::move(name)};
  const auto unpacked = is_zstd(bytes) ? decompress_zstd(bytes, recording.name) : Decompressed{};
  RecordingParser(recording).parse(is_zstd(bytes) ? unpacked.bytes : bytes);
  if (!unpacked.whole) {
    recording.warning = recording.name + ": the last exchange is unfinished, and is skipped";
  }
  return recording;
}

std::string format_header(Origin origin) {
  return dump({{"rehearse_recording", k_format_version},
               {"origin", origin == Origin::captured ? "captured" : "authored"}}) +
         "\n";
}

std::string format_exchange(const Exchange& exchange) {
  Json line = Json::object();
  if (const auto& request = exchange.request) {
    Json& json = line["request"] = {{"method", request->method},
                                    {"path", request->target},
                                    {"headers", headers_json(request->headers)}};
    if (request->mark == RedactedMark::is_text && contains(request->body, k_redacted))
      json["literal"] = true;
    // The line puts the body two levels down, which must not take it past the limit of nesting.
    if (auto body = try_parse_json(request->body);
        body && body->is_structured() &&
        Document(fmt::format("[[{}]]", without_bom(request->body))).error().empty()) {
      json["body"] = std::move(*body);
    } else if (!request->body.empty()) {
      put_bytes(json, "text", request->body);
    }
  }
  const Reply& reply = exchange.reply;
  Json response{{"status", reply.status}, {"headers", headers_json(reply.headers)}};
  put_bytes(response, "body", reply.bytes());
  for (const auto& chunk : reply.chunks) {
    response["chunks"].push_back({chunk.size, std::round(chunk.milliseconds * 10) / 10});
  }
  if (reply.end != Reply::End::whole)
    response[reply.end == Reply::End::client_left ? "client_left" : "cut"] = true;
  line["response"] = std::move(response);
  return dump(line) + "\n";
}

void set_recorded_bytes(Reply& reply, std::string bytes) {
  if (header(reply.headers, "content-type").empty() && !bytes.empty()) {
    reply.headers.emplace_back("content-type",
                               looks_like_sse(bytes) ? k_stream_content_type : "application/json");
  }
  reply.set_bytes(std::move(bytes));
}

} // namespace rehearse
