title: An account that it is not open to turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    account: {open: false}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: it isn't open to your account yet}}
turns:
  - reply: Ready.
