title: The output of one command goes into the next
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/calls
  answers:
    - {call: rev-parse, result: "9f3c2ab\n"}
  expect:
    - {call: [git show, "9f3c2ab"]}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              const head = await $`git rev-parse HEAD`.text();
              await $`git show ${head.trim()}`.text();
  - reply: Done.
