title: One failed hook denies a call from code though another lets it pass
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/hook-failure
  hooks:
    - {name: audit, type: http, event: PreToolUse, matcher: Bash}
    - {name: guard, type: http, event: PreToolUse, matcher: Bash}
  answers:
    - {hook: guard, status: 503}
  expect:
    - {call: {}, times: 0}
    - {told: the hook failed}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
