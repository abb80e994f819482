title: The prompt shows a countdown of two minutes, and a call approved in time runs
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions, code-mode.background]
request: {messages: [{role: user, content: "Ship it, and lint meanwhile."}]}
host:
  rule: code-mode/countdown
  start:
    permission_mode: auto
  answers:
    - {request: {turn: 2}, until: {call: make build}}
    - {call: make build, until: {call: make lint}}
    - {prompt: make deploy, delay: 0.05}
  user:
    - {action: wait}
  expect:
    - {call: make deploy, after: {prompt: {input: make deploy, countdown: 120}}}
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
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make lint`.text();", run_in_background: true}
  - reply: Both are under way.
