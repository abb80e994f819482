title: Haiku 5.5 starts with Code Mode
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {model: claude-haiku-5-5, messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/requirements
  expect:
    - {start: {code_mode: true}}
turns:
  - reply: Ready.
