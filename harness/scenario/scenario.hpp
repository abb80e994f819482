#pragma once

#include "mock_server/api/message_reader.hpp"
#include "mock_server/rules/rule.hpp"
#include "mock_server/util/data_file.hpp"

#include <memory>

namespace rehearse {

/// A `tool_use` block of a reply, and what should become of it.
struct ExpectedCall {
  enum class Run { once, never, optional };

  std::string id;
  /// Empty for a tool outside any toolset.
  std::string toolset;
  std::string name;
  Json input;
  /// The stream's input was not whole JSON, so no value of it is the right one.
  bool input_is_broken = false;
  Run run = Run::once;
  /// What the handler gives: a string or blocks.
  Json result = "Done.";
  bool fails = false;
  std::string answer;

  std::string label() const { return toolset.empty() ? name : toolset + "." + name; }
};

struct ScenarioTurn {
  enum class Outcome { completed, error, any };

  std::shared_ptr<const Reply> streamed;
  /// Null if the reply only makes sense as a stream.
  std::shared_ptr<const Reply> plain;
  ReadMessage read;
  /// The reply's content, as a faithful echo has it.
  Json echo;
  std::vector<ExpectedCall> calls;
  bool may_continue = false;
  bool may_retry = false;
  bool may_stop = false;
  Json next;
  Outcome outcome = Outcome::completed;
};

/// docs/scenario-format.md describes the file. Immutable once read.
struct Scenario {
  std::string id;
  std::shared_ptr<const DataFile> file;
  std::string title;
  Level level = Level::must;
  /// Stated and worked out, sorted.
  std::vector<std::string> features;
  std::vector<std::string> betas;
  std::vector<std::string> skip_deliveries;
  /// Rules of the API that only warn here.
  std::vector<const Rule*> allowed;
  int max_turns = 8;
  int max_retries = 2;
  /// The first request, with its defaults and without `stream`.
  Json request;
  /// The same, as `Request::to_json` gives it, and as `conversation_json` does.
  Json opening;
  Json conversation;
  /// About the request as the scenario wrote it.
  Findings own_warnings;
  std::vector<ScenarioTurn> turns;

  /// Null unless it is a Code Mode scenario.
  const Json& host() const { return get(file->root(), "host"); }
};

/// Throws an InputError with the file, line and cause.
Scenario read_scenario(std::string id, DataFile file);

/// The JSON Schema of the format.
Json scenario_schema();

} // namespace rehearse
