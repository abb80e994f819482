title: A connection that drops before any answer is retried
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/client.ts
about: >-
  There is no status and no body. The official SDKs treat that as a passing fault.
point: loop
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Name a strait in Türkiye.}
turns:
  - reply:
      content: The Bosporus.
      cut: {before: response, how: reset}
  - reply: The Dardanelles, or Çanakkale Boğazı.
