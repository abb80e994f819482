title: The first use asks the user, and saves the answer
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/consent
  start:
    confirmed: false
  expect:
    - {start: {code_mode: true}}
    - {confirm: {}, times: 1}
    - {save: {}, after: {confirm: {}}}
turns:
  - reply: Ready.
