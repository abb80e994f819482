#pragma once

// A script is a scenario's `host` key. docs/code-mode.md describes it.

#include "mock_server/util/data_file.hpp"

namespace rehearse::code_mode {

/// Descriptions for `Shapes`. The script's own is `host`.
Json script_shapes();

/// Throws an InputError for what the shapes cannot see. The file must have its shape.
void check_script(const DataFile& file);

/// The model and tools that a scenario's request is laid over.
const Json& default_request();

/// How often the last reply may be asked for again. A host may start a turn to report the output
/// of background code, or keep that output for the user's next message.
size_t spare_turns(const Json& script);

double time_scale(const Json& script);

/// The case's `host` object. It tells nothing of what is expected, or of how hooks will end.
Json describe_host(const Json& script, const std::string& case_url);

} // namespace rehearse::code_mode
