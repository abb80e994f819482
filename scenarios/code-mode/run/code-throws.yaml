title: Code that throws is answered, and makes no more calls
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/calls
  expect:
    - {call: make build}
    - {call: make deploy, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              const log = await $`make build`.text();
              if (!log.includes("signed")) throw new Error("the build is not signed");
              await $`make deploy`.text();
  - reply: Done.
