title: A 0 in managed settings turns Code Mode off
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/managed-settings
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"}
    settings: {managed: {env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "0"}}}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: your organization's settings don't allow it}, rule: code-mode/reason}
turns:
  - reply: Ready.
