title: An HTTP hook blocks the output of background code, and the model gets its reason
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
  user:
    - {action: wait}
    - {action: message, text: "How did it go?"}
  expect:
    - {told: output holds a password}
    - {told: hunter2, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make report`.text();", run_in_background: true}
  - reply: It is under way.
  - reply: Here is the news.
