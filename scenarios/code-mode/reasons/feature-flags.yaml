title: DISABLE_TELEMETRY turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1", DISABLE_TELEMETRY: "1"}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: it needs settings that Claude Code downloads from Anthropic}}
turns:
  - reply: Ready.
