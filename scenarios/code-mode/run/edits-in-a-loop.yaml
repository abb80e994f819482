title: One piece of code edits each file that a search found
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/calls
  answers:
    - {call: rg -l, result: "lib/a.js\nlib/b.js\nlib/c.js\n"}
  expect:
    - {call: {name: Edit}, times: 3}
    - {call: {input: {file_path: lib/c.js}}}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              const found = await $`rg -l oldName lib`.text();
              for (const file of found.trim().split("\n")) await edit(file, "oldName", "newName");
              "renamed";
  - reply: Done.
