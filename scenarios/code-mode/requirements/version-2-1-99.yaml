title: Version 2.1.99 is older than 2.1.323, though it sorts after it as text
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/requirements
  start:
    version: "2.1.99"
  expect:
    - {start: {code_mode: false}}
turns:
  - reply: Ready.
