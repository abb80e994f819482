title: Code that is waited for stops after ten minutes
about: >-
  The build ends only when the model has its answer. Code that was merely abandoned would then go on
  to deploy.
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/wait-limit
  start:
    time_scale: 0.0005
  answers:
    - {call: make build, until: {told: {turn: 2}}, at_most: 600}
  user:
    - {action: leave, delay: 400}
  expect:
    - {request: {turn: 2}, after: {request: {turn: 1}}, not_before: 600}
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
  - reply: Done.
