title: A build that is not native starts without Code Mode
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/requirements
  start:
    native: false
  expect:
    - {start: {code_mode: false}}
turns:
  - reply: Ready.
