title: Where code can run in the background, the hook also screens code that was waited for
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks, code-mode.background]
request: {messages: [{role: user, content: Make the report.}]}
host:
  rule: code-mode/output-hooks
  start:
    permission_mode: bypassPermissions
  hooks:
    - {name: screen, type: http, event: UserPromptSubmit}
  answers:
    - {call: make report, result: password=hunter2}
    - hook: {input: {source: poll_event}}
      output: {decision: block, reason: output holds a password}
  expect:
    - {told: output holds a password}
    - {told: hunter2, times: 0}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make report`.text();"}}]
  - reply: Done.
