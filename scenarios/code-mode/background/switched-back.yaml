title: After a switch back to the starting mode, code runs in the background again
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.background]
request: {messages: [{role: user, content: Prepare a build.}]}
host:
  rule: code-mode/background-allowed
  start:
    permission_mode: auto
  answers:
    - {call: make build, until: {request: {turn: 3}}}
  user:
    - {action: mode, mode: default}
    - {action: mode, mode: auto}
    - {action: message, text: Build it.}
    - {action: wait}
  expect:
    - {done: make build, after: {request: {turn: 3}}}
turns:
  - reply: Ready.
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make build`.text();", run_in_background: true}
  - reply: It is under way.
