title: A custom base URL turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1", ANTHROPIC_BASE_URL: "https://gateway.invalid"}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: it only works with the Anthropic API}}
turns:
  - reply: Ready.
