title: Code awaits a command at the top level
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/calls
  answers:
    - {call: git branch, result: release-7}
  expect:
    - {call: {name: Bash, input: {command: git branch}}}
    - {told: release-7, rule: code-mode/result}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`git branch`.text();"}}]
  - reply: Done.
