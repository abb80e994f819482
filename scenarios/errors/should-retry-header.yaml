title: x-should-retry overrides the status
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  The API marks this 429 as not worth retrying, as it does when a spending limit is reached.
point: error
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a forest in Poland.}
turns:
  - reply:
      error: {status: 429, type: rate_limit_error, message: Your spend limit has been reached}
      headers: {retry-after-ms: "1", x-should-retry: "false"}
