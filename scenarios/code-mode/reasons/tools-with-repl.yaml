title: A --tools list with REPL leaves Code Mode on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    options: {tools: [Bash, Edit, REPL]}
  expect:
    - {start: {code_mode: true}}
turns:
  - reply: Ready.
