#include "harness/runner/extension.hpp"

#include "harness/code_mode/stage.hpp"

namespace rehearse {

std::unique_ptr<CaseExtension> make_extension(const Scenario& scenario) {
  if (scenario.host().is_null()) return nullptr;
  return std::make_unique<code_mode::Stage>(scenario.host());
}

} // namespace rehearse
