#pragma once

#include "harness/reference/api_client.hpp"

namespace rehearse {

/// The built-in client's history. It uses a server-side thread for as long as the server lets it.
class Conversation {
public:
  Conversation(ApiClient& api, Json request);

  /// Sends what has been added. A whole reply is added in turn.
  ApiClient::Response next_reply();

  void add_user_message(Json content);

private:
  Json wire_request() const;

  ApiClient& m_api;
  Json m_request;
  bool m_uses_thread = true;
  /// The reply that the thread ends on, and how many messages it holds.
  std::string m_thread_id;
  size_t m_thread_size = 0;
};

} // namespace rehearse
