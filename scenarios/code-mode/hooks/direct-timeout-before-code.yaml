title: A hook that hangs lets a direct call go on while no code has run
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/hook-timeout
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: Bash, timeout: 0.2}
  answers:
    - {hook: guard, until: {idle: {}}}
  expect:
    - {call: make deploy, after: {request: {turn: 1}}, not_before: 0.2}
turns:
  - reply:
      content: [{type: tool_use, name: Bash, input: {command: make deploy}}]
  - reply: Done.
