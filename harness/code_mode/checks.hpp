#pragma once

#include "harness/host_script/event.hpp"
#include "mock_server/rules/rule.hpp"

namespace rehearse::code_mode {

/// Judges what a host did by a scenario's `host` key, and by the checks that always apply.
Findings check_host(const Json& script, double time_scale, const std::vector<Event>& events);

} // namespace rehearse::code_mode
