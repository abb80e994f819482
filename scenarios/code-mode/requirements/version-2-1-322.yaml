title: Version 2.1.322 starts without Code Mode
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/requirements
  start:
    version: "2.1.322"
  expect:
    - {start: {code_mode: false}}
turns:
  - reply: Ready.
