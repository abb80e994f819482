#pragma once

#include "mock_server/util/document.hpp"

namespace rehearse {

/// A small value that fits a JSON Schema, the same each time. It may miss a schema that rests on
/// `not`, `if` or a look-around, or that asks for more than 10,000 values.
Json example_for(Value schema);

} // namespace rehearse
