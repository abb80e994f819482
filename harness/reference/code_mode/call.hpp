#pragma once

#include "mock_server/util/json.hpp"

#include <string>
#include <string_view>

namespace rehearse::code_mode {

inline constexpr std::string_view k_repl = "REPL";

/// A tool call, made by the model or by its code.
struct Call {
  std::string name;
  Json input;

  Json to_json() const { return {{"name", name}, {"input", input}}; }
};

/// What a call or a piece of code gives back.
struct Output {
  std::string text;
  bool failed = false;
};

} // namespace rehearse::code_mode
