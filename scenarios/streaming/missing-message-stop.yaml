title: A stream without message_stop is incomplete
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/lib/MessageStream.ts
about: >-
  Everything arrives but the last event. More message_delta events could have followed, and the
  official TypeScript SDK gives no final message here.
point: loop
features: [streaming]
request:
  messages:
    - {role: user, content: "What is the capital of Iceland?"}
turns:
  - reply:
      content: Reykjavík.
      cut: {before: message_stop, how: eof}
    then: [retry, stop]
  - reply: It is Reykjavík.
