title: Windows with Git starts with Code Mode
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/requirements
  start:
    platform: windows
    git: true
  expect:
    - {start: {code_mode: true}}
turns:
  - reply: Ready.
