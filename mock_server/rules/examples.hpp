#pragma once

#include "mock_server/util/headers.hpp"
#include "mock_server/util/json.hpp"

namespace rehearse {

struct ExampleRequest {
  std::string path;
  Headers headers;
  std::string body;
};

/// Expands a rule's example. That is the inside of a YAML flow mapping, whose fields replace those
/// of a small valid request. It may use the anchors in examples.cpp, and:
///
///   headers: {NAME: VALUE}     replaces headers; null removes one
///   turns: [CONTENT, ...]      follow the first message: assistant, user, assistant and so on
///   raw: TEXT                  is the whole body
///   path: PATH                 replaces /v1/messages
///   batch: [ID, ...]           makes a batch of the request under each of these ids
///   {$times: N, ...}           in a list: N copies, with each # replaced by a number
///   {$letters: N}              a string of that length
///   {$signs: TEXT}             a signature of ours, bound to some other conversation
ExampleRequest expand_example(std::string_view example);

} // namespace rehearse
