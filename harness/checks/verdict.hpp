#pragma once

#include "mock_server/rules/rule.hpp"

#include <array>

namespace rehearse {

/// Best first. A skip is no pass, and hides no failure.
enum class Verdict { pass, warn, skip, fail, error };

constexpr std::array<std::string_view, 5> k_verdict_names{"pass", "warn", "skip", "fail", "error"};

inline std::string_view to_string(Verdict verdict) {
  return k_verdict_names.at(static_cast<size_t>(verdict));
}

constexpr Verdict verdict_of(Severity severity) {
  switch (severity) {
  case Severity::warn: return Verdict::warn;
  case Severity::skip: return Verdict::skip;
  case Severity::fail: return Verdict::fail;
  case Severity::error: return Verdict::error;
  }
  return Verdict::error;
}

/// The one way to a verdict: the worst that any finding calls for.
inline Verdict verdict_of(const Findings& findings) {
  Verdict verdict = Verdict::pass;
  for (const Finding& finding : findings) verdict = std::max(verdict, verdict_of(finding.severity));
  return verdict;
}

} // namespace rehearse
