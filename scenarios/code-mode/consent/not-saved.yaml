title: Code Mode stays off when the answer cannot be saved
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/consent
  start:
    confirmed: false
  answers:
    - {save: {}, allow: false}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: couldn't save your answer}, rule: code-mode/reason}
turns:
  - reply: Ready.
