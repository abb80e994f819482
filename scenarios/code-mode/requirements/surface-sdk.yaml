title: A session of the Agent SDK starts without Code Mode
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/requirements
  start:
    surface: sdk
  expect:
    - {start: {code_mode: false}}
turns:
  - reply: Ready.
