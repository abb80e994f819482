title: A hook that exits 126 denies a call from code
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/hook-failure
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: Bash}
  answers:
    - {hook: guard, exit: 126}
  expect:
    - {call: {}, times: 0}
    - {told: the hook failed}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
