#pragma once

#include "mock_server/api/reply.hpp"

namespace rehearse {

enum class Fault { none, rate_limit, overload, stream_error, cut, stall };

/// How often each fault strikes.
class FaultPlan {
public:
  FaultPlan() = default;

  /// Each entry is `KIND` or `KIND=RATE`. Throws InputError.
  explicit FaultPlan(const std::vector<std::string>& entries);

  bool is_empty() const { return m_rates.empty(); }
  Fault roll(uint64_t seed) const;

private:
  std::vector<std::pair<Fault, double>> m_rates;
};

std::string_view to_string(Fault fault);

/// The reply as a fault leaves it. A stall is not in the bytes, so it changes nothing.
Reply apply_fault(Fault fault, Reply reply, uint64_t seed);

} // namespace rehearse
