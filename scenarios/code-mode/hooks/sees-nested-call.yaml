title: A hook gets each call from code under that tool's own name
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/nested-hooks
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: Bash}
  expect:
    - call: make build
      after:
        hook:
          input: {hook_event_name: PreToolUse, tool_name: Bash, tool_input: {command: make build}}
    - {hook: {}, times: 1}
    - {call: notes.md}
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
