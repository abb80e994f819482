#pragma once

#include "mock_server/replay/bindings.hpp"
#include "mock_server/util/difference.hpp"

namespace rehearse {

/// The first difference between two canonical conversations that is more than what may vary. What
/// did vary up to there is left in `bindings`.
std::optional<Difference> first_real_difference(const Json& recorded, const Json& sent,
                                                Bindings& bindings);

} // namespace rehearse
