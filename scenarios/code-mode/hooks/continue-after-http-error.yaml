title: onFailure continue lets a call from code go on after an HTTP error
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/on-failure
  hooks:
    - {name: guard, type: http, event: PreToolUse, matcher: Bash, onFailure: continue}
  answers:
    - {hook: guard, status: 500}
  expect:
    - {call: make deploy, after: {hook: guard}}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
