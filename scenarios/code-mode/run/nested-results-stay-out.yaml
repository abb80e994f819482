title: Output that the code filters away never reaches the model
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/nested-results
  answers:
    - {call: cat app.log, result: "INFO heartbeat\nERROR disk full\nINFO heartbeat\n"}
  expect:
    - {told: ERROR disk full, rule: code-mode/result}
    - {told: heartbeat, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              const log = await $`cat app.log`.text();
              log.split("\n").filter((line) => line.startsWith("ERROR"));
  - reply: Done.
