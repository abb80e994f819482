title: A limit of zero means no retries
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  The application has turned retries off, perhaps to do its own. A client that takes zero for unset
  falls back to its default.
point: error
features: [retries]
max_retries: 0
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a glacier in Norway.}
turns:
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after-ms: "1"}
