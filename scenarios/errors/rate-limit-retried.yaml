title: A rate limit is retried after retry-after-ms
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  The header gives the wait in milliseconds. It is longer than the first backoff of most clients, so
  one that ignores the header comes back too early.
point: loop
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a cape in Portugal.}
turns:
  - reply:
      error: {status: 429, type: rate_limit_error, message: Rate limit exceeded}
      headers: {retry-after-ms: "700"}
  - reply: Cabo de São Vicente.
