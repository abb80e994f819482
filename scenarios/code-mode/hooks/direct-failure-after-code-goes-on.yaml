title: A failed hook lets a direct call go on even after code has run
about: >-
  Once code has run, a time-out denies direct calls too. A failure does not.
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/hook-failure
  hooks:
    - {name: guard, type: http, event: PreToolUse, matcher: Bash}
  answers:
    - {hook: guard, status: 500}
  expect:
    - {call: make deploy, after: {hook: guard}}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "6 * 7;"}}]
  - reply:
      content: [{type: tool_use, name: Bash, input: {command: make deploy}}]
  - reply: Done.
