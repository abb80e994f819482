title: onFailure continue lets a call from code go on after a time-out
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/on-failure
  hooks:
    - name: guard
      type: command
      event: PreToolUse
      matcher: Bash
      timeout: 0.2
      onFailure: continue
  answers:
    - {hook: guard, until: {idle: {}}}
  expect:
    - {call: make deploy, after: {request: {turn: 1}}, not_before: 0.2}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
