title: A hook that exits 2 stops a call from code, with its reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/nested-hooks
  start:
    permission_mode: bypassPermissions
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: Bash}
  answers:
    - {hook: guard, exit: 2, stderr: frozen until Monday}
  expect:
    - {call: {}, times: 0}
    - {told: frozen until Monday}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
