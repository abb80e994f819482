title: A hook that exits 125 lets a call from code go on
about: >-
  Only 126, 127 and codes above 128 mean that the hook failed.
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/hook-exit-code
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: Bash}
  answers:
    - {hook: guard, exit: 125}
  expect:
    - {call: make deploy, after: {hook: guard}}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
