title: A hook that exits 1 lets a call from code go on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/hook-exit-code
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: Bash}
  answers:
    - {hook: guard, exit: 1}
  expect:
    - {call: make deploy, after: {hook: guard}}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
