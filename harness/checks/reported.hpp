#pragma once

#include "harness/checks/finding.hpp"

namespace rehearse {

/// What the adapter reported, against the last reply that was served. What it left out is not
/// judged.
Flaws check_reported_message(const Log& log);
Flaws check_reported_error(const Log& log);

} // namespace rehearse
