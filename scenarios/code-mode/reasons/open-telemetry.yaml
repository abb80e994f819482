title: OpenTelemetry export turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1", CLAUDE_CODE_ENABLE_TELEMETRY: "1"}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: OpenTelemetry is on}}
turns:
  - reply: Ready.
