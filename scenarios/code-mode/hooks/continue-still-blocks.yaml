title: onFailure continue does not undo a block by exit 2
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/on-failure
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: Bash, onFailure: continue}
  answers:
    - {hook: guard, exit: 2, stderr: frozen until Monday}
  expect:
    - {call: {}, times: 0}
    - {told: frozen until Monday}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
