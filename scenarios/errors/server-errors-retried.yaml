title: Server errors are retried, JSON or not
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  A 500 from the API is followed by a 503 in plain text from a proxy in front of it. Both pass, and
  failing to parse the second must not prevent the retry.
point: loop
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a mountain in Slovakia.}
turns:
  - reply:
      error: {status: 500, type: api_error, message: Internal server error}
      headers: {retry-after-ms: "1"}
  - reply:
      error: {status: 503, body: upstream connect error}
      headers: {retry-after-ms: "1", content-type: text/plain}
  - reply: Kriváň.
