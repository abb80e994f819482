title: In auto mode the classifier reviews the code once, and none of its calls
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/review
  start:
    permission_mode: auto
  expect:
    - {review: {}, times: 1}
    - {call: make build, after: {review: {name: REPL, input: {code: make build}}}}
    - {call: notes.md}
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
