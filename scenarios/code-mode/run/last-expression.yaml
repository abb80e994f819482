title: The value of the last expression goes back to the model
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/result
  expect:
    - {told: sum=4950}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              let sum = 0;
              for (let i = 0; i < 100; i++) sum += i;
              "sum=" + sum;
  - reply: Done.
