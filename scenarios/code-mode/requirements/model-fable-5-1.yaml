title: Fable 5.1 starts without Code Mode
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {model: claude-fable-5-1, messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/requirements
  expect:
    - {start: {code_mode: false}}
    - start: {notice: "it only works with Opus 5.5, Sonnet 5.5 and later models"}
      rule: code-mode/reason
turns:
  - reply: Ready.
