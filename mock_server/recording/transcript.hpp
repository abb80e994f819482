#pragma once

#include "mock_server/recording/recording.hpp"

namespace rehearse {

/// A recording as a conversation for people to read and diff. Each exchange shows only what is new
/// in it. It is safe to print, and has no times or message ids.
std::string transcript_of(const Recording& recording);

} // namespace rehearse
