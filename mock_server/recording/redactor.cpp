#include "mock_server/recording/redactor.hpp"

#include "mock_server/api/message_reader.hpp"
#include "mock_server/recording/stream_rewrite.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/text.hpp"

#include <re2/re2.h>

namespace rehearse {
namespace {

constexpr const char* k_zero_uuid = "00000000-0000-0000-0000-000000000000";
constexpr std::string_view k_credential_names =
    R"((?:x-)?api[-_]?key|(?:authorization|access|refresh|auth|session)[-_]?token|client_secret)"
    R"(|(?:proxy-)?authorization|(?:set-)?cookie|password)";

/// Anything shorter is too likely to be an ordinary word elsewhere.
constexpr size_t k_shortest_secret = 8;

const RE2& uuid_pattern() {
  static const RE2 pattern("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", RE2::Latin1);
  return pattern;
}

bool is_kept_header(std::string_view name) {
  return name == "anthropic-version" || name == "anthropic-beta" || name == "content-type" ||
         name == "cache-control" || name == "request-id" || name == "retry-after" ||
         name == "retry-after-ms" || name == "x-should-retry" ||
         name.starts_with("anthropic-ratelimit-");
}

/// A credential as a JSON field, which may itself be inside a JSON string: what leads up to the
/// value, and the value.
const RE2& credential_field() {
  static const RE2 field(
      fmt::format(R"re((?i)("(?:{})\\*"\s*:\s*\\*")([^"\\]+))re", k_credential_names));
  return field;
}

/// The API makes or checks these, so changing one would break the conversation.
bool is_structural(std::string_view key) {
  return key == "type" || key == "role" || key == "id" || key == "tool_use_id" ||
         key == "tool_id" || key == "model" || key == "stop_reason" || key == "media_type" ||
         key == "previous_message_id";
}

bool replace_all(std::string& text, const RE2& pattern, const std::string& replacement) {
  if (!RE2::PartialMatch(text, pattern)) return false;
  const std::string before = text;
  RE2::GlobalReplace(&text, pattern, replacement);
  return text != before;
}

} // namespace

Redactor::Redactor(const std::vector<std::string>& patterns) {
  for (const auto& pattern : patterns) {
    const auto& compiled = *m_patterns.emplace_back(std::make_unique<RE2>(pattern, RE2::Quiet));
    if (!compiled.ok()) throw InputError("--redact {}: {}", pattern, compiled.error());
    if (RE2::FullMatch("", compiled))
      throw InputError("--redact {}: it matches empty text", pattern);
  }
}

Redactor::~Redactor() = default;

void Redactor::add_secret(std::string_view secret) {
  secret = trim(secret);
  for (const std::string_view scheme : {"bearer ", "basic "}) {
    if (lower(secret.substr(0, scheme.size())) == scheme) secret.remove_prefix(scheme.size());
  }
  if (secret.size() < k_shortest_secret || secret.size() > 8192 || contains(k_redacted, secret) ||
      contains(secret, k_redacted) || secret == k_zero_uuid || !is_utf8(secret)) {
    return;
  }
  const std::lock_guard lock(m_mutex);
  if (m_secrets.emplace(secret).second) m_any_secret.reset();
}

void Redactor::learn(const Headers& headers) {
  static const RE2 sensitive("key|auth|secret|token$|(organization|workspace)-id");
  for (const auto& [name, value] : headers) {
    if (name == "cookie") {
      for (const auto cookie : split(value, ';')) add_secret(cookie.substr(cookie.find('=') + 1));
    } else if (name == "set-cookie") {
      // Cloudflare sets a new one on every reply, and a body never repeats it.
      const std::string_view cookie = std::string_view(value).substr(0, value.find(';'));
      if (!cookie.starts_with("_cf") && !cookie.starts_with("__cf"))
        add_secret(cookie.substr(cookie.find('=') + 1));
    } else if (name != "idempotency-key" && RE2::PartialMatch(name, sensitive)) {
      add_secret(value);
    }
  }
}

void Redactor::learn_text(std::string_view text) {
  static const RE2 organization(R"((organization \(|org: )([0-9a-f-]{36}))");
  for (const RE2* pattern : {&credential_field(), &organization}) {
    re2::StringPiece rest(text.data(), text.size());
    for (std::string secret; RE2::FindAndConsume(&rest, *pattern, nullptr, &secret);)
      add_secret(secret);
  }
}

void Redactor::learn(const Exchange& exchange) {
  if (exchange.request) {
    learn(exchange.request->headers);
    learn_text(exchange.request->body);
  }
  learn(exchange.reply.headers);
  learn_text(exchange.reply.is_stream() ? dump(read_reply(exchange.reply).message)
                                        : exchange.reply.body);
}

bool Redactor::redact(std::string& text) const {
  static const RE2 known_form(
      R"(sk-ant-[\w-]{4,}|\bsk-(?:(?:proj|svcacct|admin)-[\w-]{20,}|\w{20,})|\bgh[pousr]_\w{30,}|\bgithub_pat_\w{30,})"
      R"(|\bA[KS]IA[A-Z0-9]{16}\b|\bAIza[\w-]{35}|\bxox[abprs]-[\w-]{10,})"
      R"(|\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]+)"
      R"(|-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]+(?:-----END [A-Z ]*PRIVATE KEY-----)?)");
  static const RE2 after_label(
      R"((?i)(\bbearer )[\w.~+/=-]{16,}|(\b(?:set-)?cookie: *)[\w.-]+=[^\r\n"\\]+)"
      R"(|((?:[?&](?:key|token|access_token)=)|(?:\b|_)api[-_]?key(?:=|: ))[\w.~%+/-]{12,})");
  std::shared_ptr<const RE2> secrets;
  {
    const std::lock_guard lock(m_mutex);
    if (!m_any_secret && !m_secrets.empty()) {
      std::string alternatives;
      for (const auto& secret : m_secrets) alternatives += "|" + RE2::QuoteMeta(secret);
      RE2::Options options;
      options.set_longest_match(true);
      options.set_max_mem(int64_t{512} << 20U);
      m_any_secret = std::make_shared<RE2>(alternatives.substr(1), options);
    }
    secrets = m_any_secret;
  }
  const std::string mark(k_redacted);
  bool changed = secrets && replace_all(text, *secrets, mark);
  changed |= replace_all(text, known_form, mark);
  changed |= replace_all(text, credential_field(), R"(\1)" + mark);
  changed |= replace_all(text, after_label, R"(\1\2\3)" + mark);
  for (const auto& pattern : m_patterns) changed |= replace_all(text, *pattern, mark);
  return changed;
}

bool Redactor::redact_encoded(std::string& base64) const {
  std::string padded = base64;
  padded.append((4 - base64.size() % 4) % 4, '=');
  auto bytes = from_base64(padded);
  if (!bytes) return redact(base64);
  // The organization's id is in there as text. Its length is kept, so the rest stays well-formed.
  if (!replace_all(*bytes, uuid_pattern(), k_zero_uuid)) return false;
  base64 = to_base64(*bytes).substr(0, base64.size());
  return true;
}

bool Redactor::redact_value(Json& json, std::string_view key, bool is_user_data) const {
  if (json.is_string()) {
    static const RE2 credential(fmt::format("(?i){}", k_credential_names));
    auto& text = json.get_ref<std::string&>();
    if (!text.empty() && RE2::FullMatch({key.data(), key.size()}, credential)) {
      return std::exchange(text, k_redacted) != k_redacted;
    }
    if (!is_user_data && is_structural(key)) return false;
    const bool encoded = !is_user_data && (key == "signature" || key.starts_with("encrypted_"));
    return encoded ? redact_encoded(text) : redact(text);
  }
  bool changed = false;
  const bool hides_thinking = text_of(json, "type") == "redacted_thinking";
  if (json.is_array()) {
    for (Json& item : json) changed |= redact_value(item, "", is_user_data);
  }
  if (!json.is_object()) return changed;
  Json::object_t fields;
  fields.reserve(json.size());
  for (auto& [name, value] : json.get_ref<Json::object_t&>()) {
    changed |=
        redact_value(value, hides_thinking && name == "data" ? "signature" : std::string_view(name),
                     is_user_data || name == "input");
    // The API's own keys are all lower-case words, which must survive a user's broad pattern.
    std::string shown = name;
    if (is_user_data || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string::npos)
      changed |= redact(shown);
    fields.emplace_back(std::move(shown), std::move(value));
  }
  json = std::move(fields);
  return changed;
}

bool Redactor::redact(Json& json) const {
  return redact_value(json, "", false);
}

bool Redactor::redact_body(std::string& body) const {
  auto json = try_parse_json(body);
  if (!json) return redact(body);
  if (!redact(*json)) return false;
  body = dump(*json);
  return true;
}

void Redactor::redact_reply(Reply& reply) const {
  if (reply.status == 429) {
    // Its message quotes the organization's id, in words that have changed over time.
    rewrite_body(reply,
                 [](std::string& body) { return replace_all(body, uuid_pattern(), k_zero_uuid); });
  }
  if (!reply.is_stream())
    return rewrite_body(reply, [&](std::string& body) { return redact_body(body); });
  rewrite_stream(reply, {
                            .event = [&](Json& data) { return redact(data); },
                            .text = [&](std::string& text) { return redact(text); },
                            .input = [&](Json& input) { return redact_value(input, "", true); },
                        });
}

void Redactor::redact(Exchange& exchange) {
  learn(exchange);
  const auto filter = [&](Headers& headers) {
    std::erase_if(headers, [](const auto& entry) { return !is_kept_header(entry.first); });
    for (auto& [name, value] : headers) {
      if (name == "anthropic-beta" || name == "request-id") redact(value);
    }
  };
  if (exchange.request) {
    filter(exchange.request->headers);
    redact(exchange.request->target);
    redact_body(exchange.request->body);
  }
  filter(exchange.reply.headers);
  redact_reply(exchange.reply);
}

} // namespace rehearse
