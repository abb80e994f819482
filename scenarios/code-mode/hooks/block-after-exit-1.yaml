title: onFailure block denies a call from code after exit 1
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/on-failure
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: Bash, onFailure: block}
  answers:
    - {hook: guard, exit: 1}
  expect:
    - {hook: guard}
    - {call: {}, times: 0}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
