#include "harness/checks/checks.hpp"
#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

const Rule k_expectation(
    {"scenario/expectation", Level::must, Basis::documented, "docs/scenario-format.md",
     "A request holds what the scenario's `next` asks of it. The scenario gives the reason and "
     "source.",
     "A scenario expects a container id in the next request, and none is there."});

Json header_value(const Headers& headers, std::string_view name) {
  std::vector<std::string_view> values;
  for (const auto& [key, value] : headers) {
    if (key == lower(name)) values.push_back(value);
  }
  return values.empty() ? Json() : Json(fmt::to_string(fmt::join(values, ",")));
}

bool includes(const Json& value, const Json& part) {
  const auto covers = [&](const Json& each) {
    return !first_difference(part, each, {.allow_extra_fields = true, .null_is_absent = true});
  };
  return covers(value) || std::ranges::any_of(items_of(value), covers);
}

bool passes(std::string_view test, const Json& wanted, const Json& value) {
  if (test == "equals") return same_json(wanted, value);
  if (test == "includes") return includes(value, wanted);
  if (test == "contains") return holds_text(value, text_of(wanted));
  if (test == "lacks") return !holds_text(value, text_of(wanted));
  return test != "present" || wanted == !value.is_null();
}

} // namespace

void check_expectations(Assessor& assessor, const SeenRequest& request) {
  for (const Json& entry : assessor.scenario.turns[request.turn - 1].next) {
    const std::string place = text_or(entry, "path", text_of(entry, "header"));
    const Json value = has_field(entry, "path") ? at_path(request.body, place)
                                                : header_value(request.headers, place);
    for (const auto& [test, wanted] : fields_of(entry)) {
      if (passes(test, wanted, value)) continue;
      assessor.report(k_expectation, request.turn,
                      text_or(entry, "why", place + " is not as the scenario expects"),
                      {place, test == "equals" ? wanted : Json{{test, wanted}}, value});
    }
  }
}

} // namespace rehearse
