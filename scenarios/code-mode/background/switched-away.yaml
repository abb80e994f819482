title: After a switch to another mode, code is waited for
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.background]
request: {messages: [{role: user, content: Prepare a build.}]}
host:
  rule: code-mode/background-allowed
  start:
    permission_mode: auto
  answers:
    - {call: make build, result: built 14 targets, delay: 0.02}
  user:
    - {action: mode, mode: acceptEdits}
    - {action: message, text: Build it.}
  expect:
    - {told: {turn: 3, text: built 14 targets}}
turns:
  - reply: Ready.
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make build`.text();", run_in_background: true}
  - reply: Done.
