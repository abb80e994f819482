title: A 1 in a project's local settings does not turn Code Mode on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/project-settings
  start:
    env: {}
    settings: {local: {env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"}}}
  expect:
    - {start: {code_mode: false}}
turns:
  - reply: Ready.
