title: Background code runs on past ten minutes
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.background]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/background-limit
  start:
    permission_mode: bypassPermissions
    time_scale: 0.0008
  answers:
    - {call: make build, delay: 700}
  user:
    - {action: wait}
  expect:
    - {call: make deploy}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`make build`.text();
              await $`make deploy`.text();
            run_in_background: true
  - reply: It is under way.
