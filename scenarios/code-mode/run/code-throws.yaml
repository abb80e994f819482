title: Code that throws is answered, and makes no more calls
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/calls
  expect:
    - {told: no config for staging, rule: code-mode/result}
    - {call: {}, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              const stage = "staging";
              if (stage) throw new Error("no config for " + stage);
              await $`make deploy`.text();
  - reply: Done.
