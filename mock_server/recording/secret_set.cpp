#include "mock_server/recording/secret_set.hpp"

#include "mock_server/util/text.hpp"

#include <cstring>

namespace rehearse {

size_t SecretSet::slot_of(std::string_view text) {
  uint32_t start = 0;
  std::memcpy(&start, text.data(), k_start_bytes);
  return (start * 0x9E3779B1U) >> (32U - k_slot_bits);
}

bool SecretSet::add(const Secret& secret) {
  if (secret.value.size() < k_start_bytes) return false;
  m_starts.set(slot_of(secret.value));
  const Facts facts{secret.kind, secret.evidence};
  const auto [entry, is_new] = m_secrets.try_emplace(std::string(secret.value), facts);
  if (!is_new && entry->second.evidence >= secret.evidence) return false;
  entry->second = facts;
  return true;
}

std::vector<Secret> SecretSet::find_in(std::string_view text) const {
  constexpr size_t shortest_within_words = 16;
  std::vector<Secret> found;
  for (size_t at = 0; !m_secrets.empty() && at + k_start_bytes <= text.size(); ++at) {
    if (!m_starts[slot_of(text.substr(at))]) continue;
    const auto* entry = longest_key_at_start(m_secrets, text.substr(at));
    if (entry == nullptr) continue;
    const Secret secret{text.substr(at, entry->first.size()), entry->second.kind,
                        entry->second.evidence};
    const size_t end = at + secret.value.size();
    const bool is_word =
        is_word_start(text, at) &&
        (end == text.size() || std::isalnum(static_cast<unsigned char>(text[end])) == 0);
    const bool is_unmistakable =
        secret.evidence == Evidence::certain || secret.value.size() >= shortest_within_words;
    if (!is_word && !is_unmistakable) continue;
    found.push_back(secret);
    at = end - 1;
  }
  return found;
}

} // namespace rehearse
