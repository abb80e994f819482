title: A hook that allows a call does not override a deny rule
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks, code-mode.permissions]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/deny-rules
  start:
    settings: {user: {permissions: {deny: ["Bash(rm *)"]}}}
  hooks:
    - {name: guard, type: http, event: PreToolUse, matcher: Bash}
  answers:
    - hook: guard
      output: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: allow}}
  expect:
    - {call: make build}
    - {call: rm -rf, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`make build`.text();
              await $`rm -rf dist`.text();
  - reply: Done.
