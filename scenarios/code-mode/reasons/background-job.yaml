title: A start with --remote-control turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    options: {remote_control: true}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: it doesn't work in background jobs}}
turns:
  - reply: Ready.
