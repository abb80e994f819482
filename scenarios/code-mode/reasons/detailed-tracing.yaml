title: Detailed tracing in the user's settings turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    settings: {user: {env: {ENABLE_BETA_TRACING_DETAILED: "1"}}}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: OpenTelemetry is on}}
turns:
  - reply: Ready.
