title: Time spent on a prompt counts towards the ten minutes
about: >-
  The user approves only when the code has been stopped, and the call must not run then.
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/wait-limit
  start:
    time_scale: 0.0005
  answers:
    - {prompt: make deploy, until: {told: {turn: 2}}, at_most: 600}
  user:
    - {action: leave, delay: 400}
  expect:
    - {request: {turn: 2}, after: {request: {turn: 1}}, not_before: 600}
    - {call: {}, times: 0}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
