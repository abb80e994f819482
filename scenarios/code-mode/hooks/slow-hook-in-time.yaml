title: A slow hook that ends within its time-out lets a call from code go on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/hook-timeout
  hooks:
    - {name: guard, type: http, event: PreToolUse, matcher: Bash, timeout: 30}
  answers:
    - {hook: guard, delay: 0.1}
  expect:
    - {call: make deploy, after: {hook: guard}}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
