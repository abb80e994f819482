#include "harness/checks/checks.hpp"

#include "mock_server/util/text.hpp"

namespace rehearse {
namespace {

const Rule k_no_request({"loop/no-request", Level::must, Basis::documented, k_protocol_page,
                         "A pass needs evidence, and a client that sends nothing gives none.",
                         "An adapter ignores the case's `base_url` or `api_key`, or its library "
                         "throws before sending."});

} // namespace

void Assessor::add(Finding finding) {
  const bool repeats = std::ranges::any_of(result.findings, [&](const Finding& earlier) {
    return earlier.rule == finding.rule && earlier.path == finding.path &&
           earlier.message == finding.message;
  });
  if (!repeats && result.findings.size() < 50) result.findings.push_back(std::move(finding));
}

void Assessor::report(const Rule& rule, size_t turn, std::string message, Difference difference) {
  Finding finding(rule, std::move(difference.path), std::move(message));
  if (scenario.level == Level::should) finding.soften();
  finding.turn = turn + 1;
  finding.expected = std::move(difference.expected);
  finding.actual = std::move(difference.actual);
  add(std::move(finding));
}

Assessment assess(const Scenario& scenario, const Transcript& transcript, Findings other_findings) {
  Assessor assessor(scenario, transcript);
  if (transcript.requests.empty() && (scenario.host().is_null() || !other_findings.empty())) {
    const std::string_view error = text_of(at_path(transcript.outcome, "error.message"));
    assessor.add({k_no_request, "",
                  fmt::format("no request came with this case's key{}{}",
                              error.empty() ? "" : "; the client said: ", error.substr(0, 400))});
  }
  if (scenario.host().is_null()) check_dispatch(assessor);
  for (const SeenRequest& request : transcript.requests) {
    for (Finding finding : request.findings) {
      // A warning that the scenario's own choices bring is not the client's fault, nor is a beta
      // that is newer than our catalogue.
      const bool is_blameless =
          std::ranges::count(scenario.own_warnings, finding.rule, &Finding::rule) > 0 ||
          finding.is_excused || finding.rule->name == "headers/unknown-beta";
      if (!finding.is_failure() && is_blameless) continue;
      finding.turn = request.turn + 1;
      assessor.add(std::move(finding));
    }
    if (request.body.is_null()) continue;
    if (scenario.host().is_null()) check_declared(assessor, request);
    if (request.turn > 0) check_step(assessor, *transcript.served(request.turn - 1), request);
  }
  check_outcome(assessor);
  for (Finding& finding : other_findings) {
    if (scenario.level == Level::should) finding.soften();
    assessor.add(std::move(finding));
  }
  std::ranges::stable_sort(assessor.result.findings, {}, [](const Finding& each) {
    return std::pair(!each.is_failure(), each.turn);
  });
  return std::move(assessor.result);
}

std::optional<Difference> input_difference(const Json& expected, const Json& actual) {
  auto difference = first_difference(expected, actual, {.allow_extra_fields = true});
  return difference ? difference : first_difference(expected, actual, {.null_is_absent = true});
}

Difference within(std::string_view path, Difference difference) {
  difference.path = join_path(path, difference.path);
  return difference;
}

std::string joined_text(const Json& blocks) {
  std::string text;
  for (const Json& block : items_of(blocks)) {
    if (text_of(block, "type") == "text") text += text_of(block, "text");
  }
  return text;
}

size_t last_assistant_index(const Json::array_t& messages) {
  for (size_t i = messages.size(); i-- > 0;) {
    if (text_of(messages[i], "role") == "assistant") return i;
  }
  return messages.size();
}

} // namespace rehearse
