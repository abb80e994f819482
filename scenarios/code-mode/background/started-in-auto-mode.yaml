title: A conversation started in auto mode runs code in the background
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.background]
request: {messages: [{role: user, content: Prepare a build.}]}
host:
  rule: code-mode/background-allowed
  start:
    permission_mode: auto
  answers:
    - {call: make build, until: {request: {turn: 2}}}
  user:
    - {action: wait}
  expect:
    - {done: make build, after: {request: {turn: 2}}}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make build`.text();", run_in_background: true}
  - reply: It is under way.
