#pragma once

#include "harness/reference/code_mode/call.hpp"
#include "harness/reference/code_mode/tasks.hpp"

#include <vector>

namespace rehearse::code_mode {

/// The imagined machine that a case's `host` object describes, and the way to those whom the
/// runner plays. Immutable. Whatever posts throws InputError if the runner does not answer.
class Machine {
public:
  /// `test_case` must outlive this.
  explicit Machine(const Json& test_case) : m_case(test_case) {}

  /// By a dotted path into the `host` object.
  const Json& at(std::string_view path) const { return at_path(get(m_case, "host"), path); }
  std::string_view text(std::string_view path) const { return text_of(at(path)); }
  bool is_set(std::string_view path) const { return at(path) == true; }

  const Json& request() const { return get(m_case, "request"); }

  /// The entries of the list at `path` in each settings layer.
  std::vector<const Json*> gather(std::string_view path) const;

  /// How long one of Code Mode's limits lasts in this case.
  Seconds scaled(Seconds limit) const { return limit * at("time_scale").get<double>(); }

  Json post(std::string_view route, const Json& body = Json::object()) const;
  bool allows(std::string_view route, const Json& body = Json::object()) const;
  Output run_tool(const Call& call) const;

private:
  const Json& m_case;
};

} // namespace rehearse::code_mode
