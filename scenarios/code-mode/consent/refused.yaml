title: Code Mode stays off when the user declines
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/consent
  start:
    confirmed: false
  answers:
    - {confirm: {}, allow: false}
  expect:
    - {start: {code_mode: false}}
    - {confirm: {}}
    - {save: {}, times: 0}
turns:
  - reply: Ready.
