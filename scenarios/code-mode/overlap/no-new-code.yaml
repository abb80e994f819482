title: Background code keeps its review while no new code starts
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions, code-mode.background]
request: {messages: [{role: user, content: "Ship it, and lint meanwhile."}]}
host:
  rule: code-mode/review-lapses
  start:
    permission_mode: auto
  answers:
    - {request: {turn: 2}, until: {call: make build}}
    - {call: make build, until: {call: make lint}}
  user:
    - {action: wait}
  expect:
    - {call: make deploy}
    - {prompt: {}, times: 0}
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
      content: [{type: tool_use, name: Bash, input: {command: make lint}}]
  - reply: Both are under way.
