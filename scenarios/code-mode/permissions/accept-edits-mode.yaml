title: In acceptEdits mode a command from code prompts and an edit does not
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/prompts
  start:
    permission_mode: acceptEdits
  expect:
    - {prompt: make build}
    - {prompt: {name: Edit}, times: 0}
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
