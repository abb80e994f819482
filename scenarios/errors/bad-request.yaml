title: A refused request is not sent again
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  A 400 will be a 400 again. A streaming request gets it as plain JSON, and the client reports its
  type and status at once.
point: error
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Summarise this very long book.}
turns:
  - reply:
      error:
        status: 400
        type: invalid_request_error
        message: "prompt is too long: 1000431 tokens > 1000000 maximum"
