title: retry-after is obeyed on an overload too
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  The official SDKs wait as long as the header says, whatever the status. The client may wait and
  retry, or report the error.
point: error
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a bay in Croatia.}
turns:
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after: "1"}
    then: [retry, stop]
  - reply: The Kvarner Gulf.
