title: A hook that exits 126 lets a direct call go on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/hook-failure
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: Bash}
  answers:
    - {hook: guard, exit: 126}
  expect:
    - {call: make deploy, after: {hook: guard}}
turns:
  - reply:
      content: [{type: tool_use, name: Bash, input: {command: make deploy}}]
  - reply: Done.
