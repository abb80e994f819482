title: An HTTP hook denies an edit from code
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/nested-hooks
  hooks:
    - {name: guard, type: http, event: PreToolUse, matcher: "Edit|Write"}
  answers:
    - hook: guard
      output:
        hookSpecificOutput:
          hookEventName: PreToolUse
          permissionDecision: deny
          permissionDecisionReason: notes are locked
  expect:
    - {call: make build}
    - {call: notes.md, times: 0}
    - {told: notes are locked}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`make build`.text();
              await edit("notes.md", "draft", "final");
  - reply: Done.
