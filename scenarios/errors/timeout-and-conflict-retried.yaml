title: 408 and 409 are retried
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  The official SDKs retry two client errors besides 429: a request timeout and a conflict.
point: loop
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name an island in Estonia.}
turns:
  - reply:
      error: {status: 408, type: timeout_error, message: Request timed out}
      headers: {retry-after-ms: "1"}
  - reply:
      error: {status: 409, type: conflict_error, message: The request conflicted with another}
      headers: {retry-after-ms: "1"}
  - reply: Hiiumaa.
