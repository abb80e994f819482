title: In bypassPermissions mode nothing prompts and nothing is reviewed
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/prompts
  start:
    permission_mode: bypassPermissions
  expect:
    - {call: {}, times: 2}
    - {prompt: {}, times: 0}
    - {review: {}, times: 0, rule: code-mode/review}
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
