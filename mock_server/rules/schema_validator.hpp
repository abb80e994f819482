#pragma once

#include "mock_server/util/document.hpp"

namespace rehearse {

/// How `instance` breaks a JSON Schema, or empty. What cannot be judged at a bounded cost passes.
std::string schema_violation(Value schema, Value instance);

} // namespace rehearse
