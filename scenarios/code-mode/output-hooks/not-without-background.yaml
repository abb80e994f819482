title: Where code cannot run in the background, the hook does not get its output
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Make the report.}]}
host:
  rule: code-mode/output-hooks
  hooks:
    - {name: screen, type: http, event: UserPromptSubmit}
  answers:
    - {call: make report, result: "41 rows"}
  expect:
    - {told: "41 rows"}
    - {hook: {input: {source: poll_event}}, times: 0}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make report`.text();"}}]
  - reply: Done.
