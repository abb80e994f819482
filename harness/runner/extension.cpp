#include "harness/runner/extension.hpp"

namespace rehearse {

std::unique_ptr<CaseExtension> make_extension(const Scenario&) {
  return nullptr;
}

} // namespace rehearse
