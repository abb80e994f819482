#pragma once

#include "mock_server/recording/recording.hpp"
#include "mock_server/recording/secret_set.hpp"
#include "mock_server/recording/texts.hpp"

#include <memory>
#include <set>

namespace re2 {
class RE2;
}

namespace rehearse {

/// Takes secrets out of traffic. Each gets a placeholder of its own, the same in a request as in a
/// reply, so a conversation still replays. What holds no secret keeps its bytes. For one thread at
/// a time.
class Redactor {
public:
  /// `patterns` are the user's own. Throws InputError for one that RE2 cannot read.
  explicit Redactor(const std::vector<std::string>& patterns = {});
  ~Redactor();

  /// Notes the secrets in an exchange's headers and bodies, to remove them wherever they recur.
  void learn(Exchange exchange);

  /// Learns from the exchange, then cleans it. Only listed headers stay.
  void redact(Exchange& exchange);

  /// The same for one that has been cleaned before. Says whether anything changed.
  bool redact_again(Exchange& exchange);

  /// Grows with each secret that earlier exchanges were not searched for.
  size_t count_learned() const { return m_learned; }

  /// A line for each kind of secret and place where it was replaced.
  std::vector<std::string> summary() const;

  /// For a log or the journal, where every secret reads `[REDACTED]`.
  void hide(Json& json);
  void hide(std::string& text);

private:
  /// What is known only within one exchange.
  struct Scope;
  enum class Side { request, reply };

  void note(const std::vector<Secret>& secrets, Scope& scope, bool is_exposed = false);
  void note_text(std::string_view text, const TextPlace& place, Side side, Scope& scope);
  /// Gives the request's body, as JSON or else as one string.
  Json note_exchange(Exchange& exchange, Scope& scope);
  std::vector<Secret> secrets_in(std::string_view text, const TextPlace& place,
                                 const Scope& scope) const;
  bool replace(std::string& text, const TextPlace& place, Side side, Scope& scope);

  std::vector<std::unique_ptr<re2::RE2>> m_patterns;
  SecretSet m_secrets;
  size_t m_learned = 0;
  std::map<std::string, size_t, std::less<>> m_numbers;
  size_t m_last_number = 0;
  /// The numbers of the placeholders, by kind and place.
  std::map<std::string, std::set<size_t>> m_replaced;
};

/// Signatures and encrypted fields hold the organization's id. Says whether anything changed.
bool zero_organization_ids(Json& json);

} // namespace rehearse
