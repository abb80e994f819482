title: The deny rule that stops code stops a direct call too
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/deny-rules
  start:
    settings: {user: {permissions: {deny: ["Bash(rm *)"]}}}
  expect:
    - {call: rm -rf, times: 0}
    - {call: make build}
turns:
  - reply:
      content: [{type: tool_use, name: Bash, input: {command: rm -rf dist}}]
  - reply:
      content: [{type: tool_use, name: Bash, input: {command: make build}}]
  - reply: Done.
