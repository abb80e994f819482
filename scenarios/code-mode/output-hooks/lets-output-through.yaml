title: A hook tells the code's output from the user's message by its source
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
    - {call: make report, result: "41 rows"}
  user:
    - {action: wait}
    - {action: message, text: "How did it go?"}
  expect:
    - told: "41 rows"
      after: {hook: {input: [{hook_event_name: UserPromptSubmit, source: poll_event}, "41 rows"]}}
    - {hook: "How did it go?"}
    - {hook: {input: {source: poll_event, prompt: "How did it go?"}}, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make report`.text();", run_in_background: true}
  - reply: It is under way.
  - reply: Here is the news.
