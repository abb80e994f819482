#pragma once

#include "mock_server/rules/rule.hpp"

namespace rehearse::code_mode {

/// The rules that apply to every host. Scenarios name the others.
extern const Rule k_start_reported;
extern const Rule k_tool_offered;
extern const Rule k_calls;

} // namespace rehearse::code_mode
