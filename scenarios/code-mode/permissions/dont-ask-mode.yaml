title: In dontAsk mode a call that would prompt is denied
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/prompts
  start:
    permission_mode: dontAsk
    settings: {user: {permissions: {allow: ["Bash(make *)"]}}}
  expect:
    - {call: make build}
    - {call: notes.md, times: 0}
    - {prompt: {}, times: 0}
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
