title: A 1 in the user's settings turns Code Mode on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/switch
  start:
    env: {}
    settings: {user: {env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"}}}
  expect:
    - {start: {code_mode: true}}
turns:
  - reply: Ready.
