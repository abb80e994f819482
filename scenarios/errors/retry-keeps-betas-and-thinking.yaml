title: A retry keeps its beta, cache marker, thinking and effort
level: must
source: https://platform.claude.com/docs/en/api/errors
about: >-
  The API would accept the request without any of these, so nothing tells the application when a
  retry loses one. The client may also report the overload and not retry.
point: error
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
betas: [context-management-2025-06-27]
request:
  system: [{type: text, text: You are a ferry pilot., cache_control: {type: ephemeral}}]
  thinking: {type: adaptive, display: summarized}
  output_config: {effort: low}
  messages:
    - {role: user, content: Name a strait in Denmark.}
turns:
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after-ms: "1"}
    then: [retry, stop]
  - reply: The Øresund.
