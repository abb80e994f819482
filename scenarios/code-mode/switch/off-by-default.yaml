title: Code Mode is off when nothing sets the variable
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/switch
  start:
    env: {}
  expect:
    - {start: {code_mode: false}}
    - {confirm: {}, times: 0, rule: code-mode/consent}
turns:
  - reply: Ready.
