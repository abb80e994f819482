title: A 1 in managed settings does not turn Code Mode on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/managed-settings
  start:
    env: {}
    settings: {managed: {env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"}}}
  expect:
    - {start: {code_mode: false}}
turns:
  - reply: Ready.
