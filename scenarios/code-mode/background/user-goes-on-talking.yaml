title: The user talks while code runs, and its output reaches the model later
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.background]
request: {messages: [{role: user, content: Prepare a build.}]}
host:
  rule: code-mode/background
  start:
    permission_mode: bypassPermissions
  answers:
    - {call: make build, result: built 14 targets, until: {told: "What is 2 + 2?"}}
  user:
    - {action: message, text: "What is 2 + 2?"}
    - {action: wait}
    - {action: message, text: "How did it go?"}
  expect:
    - {done: make build, after: {told: "What is 2 + 2?"}}
    - {told: built 14 targets, times: 1}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make build`.text();", run_in_background: true}
  - reply: It is under way.
  - reply: Four.
  - reply: Here is the news.
