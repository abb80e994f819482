title: x-should-retry asks for a retry that the status would not get
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  A 400 is normally final, but the header marks this one as worth another try. The official SDKs
  obey the header before they look at the status.
point: loop
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a glacier in Norway.}
turns:
  - reply:
      error: {status: 400, type: invalid_request_error, message: The request could not be processed}
      headers: {retry-after-ms: "1", x-should-retry: "true"}
  - reply: Jostedalsbreen.
