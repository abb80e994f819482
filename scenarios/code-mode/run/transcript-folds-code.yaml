title: The transcript holds the code in a folded row
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/view
  user:
    - {action: look}
  expect:
    - {row: {view: transcript, text: count-the-lines, folded: true}}
    - {row: {text: count-the-lines, folded: false}, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              // count-the-lines
              await $`wc -l notes.md`.text();
  - reply: Done.
