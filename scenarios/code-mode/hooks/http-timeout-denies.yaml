title: An HTTP hook that hangs denies a call from code
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/hook-timeout
  hooks:
    - {name: guard, type: http, event: PreToolUse, matcher: Bash, timeout: 0.2}
  answers:
    - {hook: guard, until: {idle: {}}}
  expect:
    - {call: {}, times: 0}
    - {told: the hook did not finish}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
