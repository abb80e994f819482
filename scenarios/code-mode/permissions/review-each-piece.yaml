title: Each piece of code has a review of its own
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/review
  start:
    permission_mode: auto
  answers:
    - {review: make deploy, allow: false}
  expect:
    - {review: {}, times: 2}
    - {call: make build}
    - {call: make deploy, times: 0}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make build`.text();"}}]
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
