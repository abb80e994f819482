title: A conversation started with named tools waits for code
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.background]
request: {messages: [{role: user, content: Prepare a build.}]}
host:
  rule: code-mode/background-allowed
  start:
    permission_mode: auto
    options: {tools: [Bash, REPL]}
  answers:
    - {call: make build, result: built 14 targets, delay: 0.02}
  expect:
    - {told: {turn: 2, text: built 14 targets}}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make build`.text();", run_in_background: true}
  - reply: Done.
