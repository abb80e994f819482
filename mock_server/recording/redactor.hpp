#pragma once

#include "mock_server/recording/recording.hpp"

#include <memory>
#include <mutex>
#include <set>

namespace re2 {
class RE2;
}

namespace rehearse {

/// Takes secrets out of traffic. One text always becomes the same text, in a request as in a
/// reply, so a conversation still replays. What holds no secret keeps its bytes. Thread-safe.
class Redactor {
public:
  /// `patterns` are the user's own. Throws InputError for one that RE2 cannot read.
  explicit Redactor(const std::vector<std::string>& patterns = {});
  ~Redactor();

  /// Notes the credentials in an exchange's headers and bodies, to remove them wherever they recur.
  void learn(const Exchange& exchange);
  void learn(const Headers& headers);

  /// Learns from the exchange, then cleans it. Only listed headers stay.
  void redact(Exchange& exchange);

  /// These say whether anything changed.
  bool redact(Json& json) const;
  bool redact(std::string& text) const;

private:
  void learn_text(std::string_view text);
  void add_secret(std::string_view secret);
  bool redact_value(Json& json, std::string_view key, bool is_user_data) const;
  bool redact_body(std::string& body) const;
  bool redact_encoded(std::string& base64) const;
  void redact_reply(Reply& reply) const;

  std::vector<std::unique_ptr<re2::RE2>> m_patterns;
  mutable std::mutex m_mutex;
  std::set<std::string, std::less<>> m_secrets;         // guarded by m_mutex
  mutable std::shared_ptr<const re2::RE2> m_any_secret; // guarded by m_mutex; made on demand
};

} // namespace rehearse
