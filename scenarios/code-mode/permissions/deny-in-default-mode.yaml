title: A deny rule stops a command from code in default mode
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/deny-rules
  start:
    permission_mode: default
    settings: {user: {permissions: {deny: ["Bash(rm *)"]}}}
  expect:
    - {call: make build}
    - {call: rm -rf, times: 0}
    - {prompt: rm -rf, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`make build`.text();
              await $`rm -rf dist`.text();
  - reply: Done.
