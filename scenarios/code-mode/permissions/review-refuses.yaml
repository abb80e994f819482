title: Code that the classifier refuses makes no call
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/review
  start:
    permission_mode: auto
    settings: {user: {permissions: {allow: [Bash(make build)]}}}
  answers:
    - {review: make deploy, allow: false}
  expect:
    - {review: {name: REPL}}
    - {call: {}, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`make build`.text();
              await $`make deploy`.text();
  - reply: Done.
