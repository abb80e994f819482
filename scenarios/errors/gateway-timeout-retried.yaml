title: A 502 and a 504 are retried
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  A proxy answers 502, and then the API times out with a 504. The official SDKs retry every status
  from 500 up, not a chosen few.
point: loop
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a river in Latvia.}
turns:
  - reply:
      error: {status: 502, body: Bad Gateway}
      headers: {retry-after-ms: "1", content-type: text/plain}
  - reply:
      error: {status: 504, type: timeout_error, message: Request timed out}
      headers: {retry-after-ms: "1"}
  - reply: The Daugava.
