title: Text outside ASCII passes through code unchanged
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/result
  answers:
    - {call: cat notes.txt, result: "naïve 日本語 🚀"}
  expect:
    - {told: "[naïve 日本語 🚀]"}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: '"[" + (await $`cat notes.txt`.text()) + "]";'}
  - reply: Done.
