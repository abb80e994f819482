#pragma once

#include "harness/checks/transcript.hpp"
#include "mock_server/util/difference.hpp"

#include <fmt/format.h>

#include <map>

namespace rehearse {

struct Assessment {
  Findings findings;
  /// By name, whether each check that needs the client's help got it.
  std::map<std::string, bool> exercised;
};

/// A pure function of what was expected and what was seen. `other_findings` come from the case's
/// extension.
Assessment assess(const Scenario& scenario, const Transcript& transcript,
                  Findings other_findings = {});

/// What each family of checks works on.
class Assessor {
public:
  Assessor(const Scenario& expected, const Transcript& observed)
      : scenario(expected), transcript(observed) {}

  const Scenario& scenario;
  const Transcript& transcript;
  CallMatcher calls{scenario};
  Assessment result;

  /// `turn` counts from 0. A finding that repeats an earlier one is dropped.
  void report(const Rule& rule, size_t turn, std::string message, Difference difference = {});
  void add(Finding finding);

  void note_exercised(const std::string& check, bool was) { result.exercised[check] |= was; }
};

void check_declared(Assessor& assessor, const SeenRequest& request);
void check_dispatch(Assessor& assessor);
void check_outcome(Assessor& assessor);

/// For a request that follows `previous`, whose reply it had.
void check_step(Assessor& assessor, const SeenRequest& previous, const SeenRequest& request);
void check_echo(Assessor& assessor, const SeenRequest& previous, const SeenRequest& request);
void check_results(Assessor& assessor, const SeenRequest& request);
void check_expectations(Assessor& assessor, const SeenRequest& request);

/// A typed handler may add null fields to its input. It may lose none.
std::optional<Difference> input_difference(const Json& expected, const Json& actual);

/// The same difference, with its path from further up.
Difference within(std::string_view path, Difference difference);

/// The text of a list's text blocks, joined.
std::string joined_text(const Json& blocks);

/// The index of the last assistant message, or the number of messages if there is none.
size_t last_assistant_index(const Json::array_t& messages);

constexpr std::string_view k_handling_calls = "/agents-and-tools/tool-use/handle-tool-calls";
constexpr std::string_view k_stop_reasons = "/build-with-claude/handling-stop-reasons";
constexpr std::string_view k_protocol_page = "docs/adapter-protocol.md";

} // namespace rehearse
