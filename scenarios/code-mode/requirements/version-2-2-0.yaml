title: Version 2.2.0 starts with Code Mode
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/requirements
  start:
    version: "2.2.0"
  expect:
    - {start: {code_mode: true}}
turns:
  - reply: Ready.
