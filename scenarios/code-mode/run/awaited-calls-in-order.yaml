title: A command starts only when the one awaited before it has ended
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/calls
  answers:
    - {call: make build, delay: 0.05}
  expect:
    - {call: make install, after: {done: make build}}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`make build`.text();
              await $`make install`.text();
  - reply: Done.
