#pragma once

#include "mock_server/recording/secret_finder.hpp"

#include <bitset>
#include <map>

namespace rehearse {

/// Secrets to look for in other texts. Neither adding nor searching slows as it grows.
class SecretSet {
public:
  /// True if it is new, or surer than it was.
  bool add(const Secret& secret);

  /// Each place where one stands, in order. A short one counts only as a whole word.
  std::vector<Secret> find_in(std::string_view text) const;

private:
  struct Facts {
    std::string_view kind;
    Evidence evidence;
  };

  static constexpr size_t k_start_bytes = 4;
  static constexpr unsigned k_slot_bits = 16;

  static size_t slot_of(std::string_view text);

  std::map<std::string, Facts, std::less<>> m_secrets;
  /// Rules out most places by their first bytes.
  std::bitset<size_t{1} << k_slot_bits> m_starts;
};

} // namespace rehearse
