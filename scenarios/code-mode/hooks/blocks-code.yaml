title: Code that a REPL hook blocks makes no call
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/code-hook
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: REPL}
  answers:
    - {hook: guard, exit: 2, stderr: no code today}
  expect:
    - {call: {}, times: 0}
    - {told: no code today}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
