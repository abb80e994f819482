title: A --tools list without REPL turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    options: {tools: [Bash, Edit]}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: this launch's tool options}}
turns:
  - reply: Ready.
