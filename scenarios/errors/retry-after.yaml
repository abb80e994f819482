title: No retry comes before retry-after has passed
level: must
source: https://platform.claude.com/docs/en/api/rate-limits
about: >-
  The header gives the wait in seconds, and an earlier retry fails. The client may wait and retry,
  or report the error.
point: error
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a volcano in Iceland.}
turns:
  - reply:
      error: {status: 429, type: rate_limit_error, message: Rate limit exceeded}
      headers: {retry-after: "1"}
    then: [retry, stop]
  - reply: Eyjafjallajökull.
