title: Code that never yields stops after ten minutes too
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/wait-limit
  start:
    time_scale: 0.0001
  expect:
    - {request: {turn: 2}, after: {request: {turn: 1}}, not_before: 600}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "for (;;) {}"}}]
  - reply: Done.
