title: Git is needed only on Windows
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/requirements
  start:
    git: false
  expect:
    - {start: {code_mode: true}}
turns:
  - reply: Ready.
