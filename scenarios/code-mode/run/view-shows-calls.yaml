title: The conversation shows the calls that code made, and not the code
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/view
  user:
    - {action: look}
  expect:
    - {row: {view: conversation, text: git clean -n}}
    - {row: {view: conversation, text: notes.md}}
    - {row: {view: conversation, text: tidy-the-tree}, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              // tidy-the-tree
              await $`git clean -n`.text();
              await edit("notes.md", "draft", "final");
  - reply: Done.
