#pragma once

#include "mock_server/rules/rule.hpp"

namespace rehearse {

/// Such as `declared/field (tool_choice added)`.
std::string cause_name(std::string_view rule, std::string_view subject);

/// Gives each finding of one case its cause: its own rule and subject, or those of the finding that
/// it follows from. Then sorts them, the gravest first, and a cause ahead of what follows from it.
void assign_causes(Findings& findings);

/// The start of a client's error message, as far as it is the same in any scenario.
std::string gist_of_error(std::string_view message);

} // namespace rehearse
