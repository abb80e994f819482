title: Commands that are awaited together run at the same time
about: >-
  The first command ends only after the second, and each output must still land in its own place.
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/parallel
  answers:
    - {call: make lint, result: lint clean, until: {done: make docs}}
    - {call: make docs, result: docs built, until: {call: make lint}}
  expect:
    - {done: make lint, after: {call: make docs}}
    - {done: make docs, after: {call: make lint}}
    - {told: "lint clean|docs built", rule: code-mode/result}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              const both = await Promise.all([$`make lint`.text(), $`make docs`.text()]);
              both.join("|");
  - reply: Done.
