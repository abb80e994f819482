title: Background code stops after two hours
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.background]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/background-limit
  start:
    permission_mode: bypassPermissions
    time_scale: 0.0001
  answers:
    - {call: make build, until: {idle: {number: 2}}, at_most: 7200}
  user:
    - {action: wait}
    - {action: leave, delay: 2000}
  expect:
    - {idle: {number: 2}, after: {request: {turn: 1}}, not_before: 7200}
    - {call: make deploy, times: 0}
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
