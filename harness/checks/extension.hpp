#pragma once

#include "harness/checks/transcript.hpp"
#include "mock_server/http/message.hpp"

namespace rehearse {

/// Plays what a scenario needs beyond the API and plain tool handlers. One lives for one case, and
/// is called from several threads at once.
class CaseExtension {
public:
  virtual ~CaseExtension() = default;

  /// Adds to the case that the adapter gets. Routes below `case_url` come to `answer`.
  virtual void describe(Json& offer, const std::string& case_url) = 0;

  /// Answers a POST to any route of the case but `result`. It may block until `finish`.
  virtual HttpResponse answer(std::string_view route, const HttpRequest& request) = 0;

  /// Told of each accepted request before its reply is sent. It may block until `finish`.
  virtual void on_request(const SeenRequest& request) = 0;

  /// The case is over: whatever blocks must return.
  virtual void finish() = 0;

  /// Called after `finish`.
  virtual Findings check(const Transcript& transcript) = 0;
};

} // namespace rehearse
