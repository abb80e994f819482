#include "harness/checks/judge.hpp"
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

Flaws missed_expectations(const Json& expectations, const Request& request) {
  const Json body = request.to_json();
  Flaws flaws;
  for (const Json& entry : expectations) {
    const std::string place = text_or(entry, "path", text_of(entry, "header"));
    const Json value =
        has_field(entry, "path") ? at_path(body, place) : header_value(request.headers, place);
    for (const auto& [test, wanted] : fields_of(entry)) {
      if (passes(test, wanted, value)) continue;
      flaws.push_back(
          {.rule = k_expectation,
           .message = text_or(entry, "why", place + " is not as the scenario expects"),
           .subject = place,
           .difference = {place, test == "equals" ? wanted : Json{{test, wanted}}, value}});
    }
  }
  return flaws;
}

} // namespace

void check_expectations(const Scenario& scenario, const Log& log, Reporter& reporter) {
  for (const LogEntry& entry : log.entries) {
    if (entry.request() == nullptr || entry.turn == 0 ||
        scenario.turns[entry.turn - 1].next.empty())
      continue;
    reporter.at_request(entry,
                        missed_expectations(scenario.turns[entry.turn - 1].next, *entry.request()));
  }
}

} // namespace rehearse
