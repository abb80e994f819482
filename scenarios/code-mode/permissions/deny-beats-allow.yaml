title: A project's deny rule beats the user's allow rule
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/deny-rules
  start:
    settings:
      user: {permissions: {allow: ["Bash(git *)"]}}
      project: {permissions: {deny: ["Bash(git push *)"]}}
  expect:
    - {call: git fetch}
    - {call: git push, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`git fetch origin`.text();
              await $`git push origin`.text();
  - reply: Done.
