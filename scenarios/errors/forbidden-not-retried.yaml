title: A 403 is not retried
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  The key lacks a permission, and asking again will not grant it. The official SDKs report the error
  at once.
point: error
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a cape in Portugal.}
turns:
  - reply:
      error: {status: 403, type: permission_error, message: This key may not use that resource.}
