title: In default mode code starts unreviewed, and each call prompts
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/prompts
  expect:
    - {call: make build, after: {prompt: {name: Bash}}}
    - {call: notes.md, after: {prompt: {name: Edit}}}
    - {prompt: {name: REPL}, times: 0}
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
