title: Approving one call does not approve the next
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/prompts
  answers:
    - {prompt: make deploy, allow: false}
  expect:
    - {call: make build}
    - {prompt: make deploy}
    - {call: make deploy, times: 0}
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
