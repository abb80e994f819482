#include "mock_server/recording/importer.hpp"

#include "mock_server/api/events.hpp"
#include "mock_server/recording/compression.hpp"
#include "mock_server/util/data_file.hpp"
#include "mock_server/util/document.hpp"
#include "mock_server/util/text.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <cmath>

namespace rehearse {
namespace {

/// The formats differ mostly in what they call things, so one reader takes each field's names.
const Json& first_of(const Json& owner, std::initializer_list<std::string_view> paths) {
  for (const auto path : paths) {
    if (const Json& value = at_path(owner, path); !value.is_null()) return value;
  }
  return get(owner, "");
}

/// What recorders and their users write in place of a header's value.
bool is_scrubbed(const std::string& value) {
  static const RE2 mark(
      R"((?i)\W*(?:redacted|filtered|scrubbed|masked|hidden|removed|sanitized|censored)"
      R"(|dummy|placeholder|x{3,})\W*|\*+|<[\w -]+>)");
  return RE2::FullMatch(value, mark);
}

Headers cassette_headers(const Json& owner) {
  Headers headers;
  const Json& given = get(owner, "headers");
  for (const Json& entry : items_of(given)) {
    headers.emplace_back(lower(text_of(entry, "name")), text_of(entry, "value"));
  }
  for (const auto& [name, values] : fields_of(given)) {
    for (const Json& value : values.is_array() ? values : Json::array({values})) {
      headers.emplace_back(lower(name),
                           value.is_string() ? std::string(text_of(value)) : dump(value));
    }
  }
  std::erase_if(headers, [](const auto& entry) { return is_scrubbed(entry.second); });
  return headers;
}

bool is_conversation(std::string_view body) {
  const Document document(without_bom(body));
  return document.root()["messages"].is_array();
}

class CassetteReader {
public:
  CassetteReader(const DataFile& file, const std::vector<std::string>& hosts)
      : m_file(file), m_hosts(hosts) {}

  Imported read() {
    for (const std::string list : {"interactions", "http_interactions", "log.entries"}) {
      const Json& entries = at_path(m_file.root(), list);
      if (!entries.is_array()) continue;
      for (size_t i = 0; i < entries.size(); ++i) {
        m_path = fmt::format("{}.{}", list, i);
        take(entries[i]);
      }
      return finish();
    }
    // LangChain's tests keep two lists side by side.
    const auto& requests = items_of(m_file.root(), "requests");
    for (size_t i = 0; i < requests.size(); ++i) {
      m_path = fmt::format("requests.{}", i);
      take({{"request", requests[i]},
            {"response", at_path(m_file.root(), fmt::format("responses.{}", i))}});
    }
    if (!requests.empty()) return finish();
    throw NotTraffic(m_file.name());
  }

private:
  Imported finish() {
    if (!m_replaced.empty()) {
      m_imported.warning = fmt::format(
          "{}: the request's body was replaced when it was recorded, so no request can match it "
          "({} such in this file)",
          m_file.locate(m_replaced[0]), m_replaced.size());
    }
    return std::move(m_imported);
  }

  void take(const Json& entry) {
    static const RE2 url_form(R"(\w+://(?:[^/@]*@)?([^/?#]*)([^#]*))");
    const Json& request = get(entry, "request");
    const Json& response = get(entry, "response");
    const std::string url(text_of(first_of(request, {"uri", "url"})));
    if (url.empty()) m_file.fail(m_path, "the request has no URL");
    std::string authority;
    std::string target;
    RE2::PartialMatch(url, url_form, &authority, &target);
    const std::string host = lower(authority.substr(0, authority.rfind(':')));
    std::string method = text_or(request, "method", "POST");
    std::ranges::transform(method, method.begin(), [](unsigned char c) { return std::toupper(c); });
    const Json& code = first_of(response, {"status.code", "code", "status_code", "status"});
    const double status = code.is_number() ? code.get<double>() : -1;
    // A browser's log also has preflights, and requests that were never answered.
    if (!(has(m_hosts, host) || has(m_hosts, authority)) || method == "OPTIONS" || status == 0) {
      ++m_imported.left_out[host];
      return;
    }
    if (status < 200 || status > 599)
      m_file.fail(m_path, "the response has no status from 200 to 599");

    // A gateway puts the API below a path of its own.
    if (const size_t api = target.find("/v1/"); api < target.find('?')) target.erase(0, api);
    Exchange exchange{RecordedRequest{method, target, cassette_headers(request)},
                      Reply{static_cast<int>(status), cassette_headers(response)}};
    exchange.request->body = body_of(request, exchange.request->headers);
    Reply& reply = exchange.reply;
    std::string bytes = body_of(response, reply.headers);
    if (looks_like_sse(bytes) && !reply.is_stream()) {
      set_header(reply.headers, "content-type", std::string(k_stream_content_type));
    }
    set_recorded_bytes(reply, std::move(bytes));
    if (exchange.request->path().ends_with("/messages")) {
      // Some recorders drop bodies. A reply is of use without its request, but not the reverse.
      if (reply.bytes().empty() && reply.status == 200)
        return void(++m_imported.left_out["no saved reply"]);
      if (exchange.request->body.empty()) {
        exchange.request.reset();
      } else if (reply.status == 200 && !is_conversation(exchange.request->body)) {
        m_replaced.push_back(m_path);
      }
    }
    m_imported.exchanges.push_back(std::move(exchange));
  }

  std::string body_of(const Json& owner, const Headers& headers) const {
    if (has_field(owner, "parsed_body")) return dump(owner["parsed_body"]);
    const Json& encoded = first_of(owner, {"body.base64_string", "body.base64"});
    const Json& body =
        first_of(owner, {"body.string", "postData.text", "content.text", "body", "content"});
    std::string bytes;
    if (!encoded.is_null()) {
      bytes = decode_base64(text_of(encoded));
    } else if (at_path(owner, "content.encoding") == "base64" ||
               at_path(owner, "content._isBinary") == true) {
      bytes = decode_har_content(owner["content"]);
    } else if (has_field(body, "messages") || has_field(body, "type")) {
      bytes = dump(body);
    } else {
      for (const auto& part : strings_of(body)) bytes += part;
    }
    return decode_body(std::move(bytes), header(headers, "content-encoding"), m_file.name());
  }

  /// Polly.js stores a JSON list of chunks, which its older versions spell in hexadecimal.
  std::string decode_har_content(const Json& content) const {
    const Json& text = get(content, "text");
    std::string bytes;
    for (const auto& part :
         strings_of(text_of(text).starts_with('[') ? try_parse_json(text_of(text)).value_or(text)
                                                   : text)) {
      if (has_field(content, "encoding")) {
        bytes += decode_base64(part);
        continue;
      }
      for (size_t i = 0; i + 1 < part.size(); i += 2) {
        bytes += static_cast<char>(std::strtol(part.substr(i, 2).c_str(), nullptr, 16));
      }
    }
    return bytes;
  }

  std::string decode_base64(std::string_view text) const {
    auto bytes = from_base64(text);
    if (!bytes) m_file.fail(m_path, "a body is not valid base64");
    return *bytes;
  }

  const DataFile& m_file;
  const std::vector<std::string>& m_hosts;
  std::string m_path;
  std::vector<std::string> m_replaced;
  Imported m_imported;
};

/// Another program's file need not even parse, but a damaged cassette is an error.
DataFile parse_cassette(const std::string& name, const std::string& bytes) {
  static const RE2 list_name(R"re((?m)(?:interactions|"entries"|^responses)"?\s*:)re", RE2::Latin1);
  try {
    return {name, bytes};
  } catch (const InputError&) {
    if (RE2::PartialMatch(bytes, list_name)) throw;
    throw NotTraffic(name);
  }
}

} // namespace

Imported import_traffic(const std::string& name, std::string bytes,
                        const std::vector<std::string>& hosts) {
  if (has_ending(name, {".gz"})) bytes = decode_body(std::move(bytes), "gzip", name);
  if (looks_like_sse(bytes)) {
    return {{{std::nullopt, stream_reply(saved_stream(bytes))}}, {}};
  }
  return CassetteReader(parse_cassette(name, bytes), hosts).read();
}

} // namespace rehearse
