#include "mock_server/replay/faults.hpp"

#include "mock_server/replay/scripted_reply.hpp"
#include "mock_server/util/error.hpp"
#include "mock_server/util/hash.hpp"

#include <array>
#include <charconv>

namespace rehearse {
namespace {

/// In the order of `Fault`.
constexpr std::array<std::string_view, 6> k_fault_names{"", "429", "529", "error", "cut", "stall"};

} // namespace

FaultPlan::FaultPlan(const std::vector<std::string>& entries) {
  double total = 0;
  for (const std::string_view entry : entries) {
    const size_t equals = std::min(entry.find('='), entry.size());
    const auto* name = std::ranges::find(k_fault_names, entry.substr(0, equals));
    double rate = 1;
    const bool has_rate =
        equals == entry.size() ||
        (equals + 1 < entry.size() &&
         std::from_chars(&entry[equals + 1], entry.end(), rate).ptr == entry.end());
    if (equals == 0 || name == k_fault_names.end() || !has_rate || !(rate >= 0) ||
        (total += rate) > 1.000001) {
      throw InputError("--fault {}: write KIND=RATE, where KIND is 429, 529, error, cut or stall, "
                       "and the rates add up to at most 1",
                       entry);
    }
    m_rates.emplace_back(static_cast<Fault>(name - k_fault_names.begin()), rate);
  }
}

Fault FaultPlan::roll(uint64_t seed) const {
  double left = Random(seed).fraction();
  for (const auto& [fault, rate] : m_rates) {
    if ((left -= rate) < 0) return fault;
  }
  return Fault::none;
}

std::string_view to_string(Fault fault) {
  return k_fault_names.at(static_cast<size_t>(fault));
}

Reply apply_fault(Fault fault, Reply reply, uint64_t seed) {
  if (fault == Fault::rate_limit || fault == Fault::overload) {
    reply = error_reply(fault == Fault::overload ? 529 : 429, "");
    reply.headers.emplace_back("x-should-retry", "true");
    if (fault == Fault::rate_limit) reply.headers.emplace_back("retry-after", "1");
  } else if (fault == Fault::stream_error || fault == Fault::cut) {
    uint64_t deltas = 0;
    for (const Event event : reply.events) deltas += event.name == "content_block_delta" ? 1 : 0;
    const std::string before =
        deltas == 0 ? "message_stop"
                    : fmt::format("content_block_delta#{}", 1 + mix(seed, 1) % deltas);
    cut_reply(reply, {{"before", before}, {"how", fault == Fault::cut ? "reset" : "error"}});
  }
  return reply;
}

} // namespace rehearse
