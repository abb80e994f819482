#pragma once

#include "harness/reference/code_mode/machine.hpp"

namespace rehearse::code_mode {

enum class Ruling { none, allow, ask, deny };

/// The strictest of the permission rules, of any layer, that cover `call`.
Ruling apply_rules(const Machine& machine, const Call& call);

} // namespace rehearse::code_mode
