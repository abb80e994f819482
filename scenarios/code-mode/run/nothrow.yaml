title: Code goes on after a failed command that is marked nothrow
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/calls
  answers:
    - {call: npm test, error: "2 failing"}
  expect:
    - {call: make clean}
    - {told: "2 failing", rule: code-mode/result}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              const tests = await $`npm test`.nothrow();
              await $`make clean`.text();
              ({ tests });
  - reply: Done.
