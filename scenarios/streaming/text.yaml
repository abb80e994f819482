title: Text deltas are joined in order
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  The plainest stream: one text block in several deltas. If this fails, look at the adapter first.
point: text
features: [streaming]
request:
  messages:
    - {role: user, content: Say hello.}
turns:
  - reply:
      content:
        - type: text
          text: Hello! How can I help you today?
          stream: [Hello, "! How can", " I help you", " today?"]
