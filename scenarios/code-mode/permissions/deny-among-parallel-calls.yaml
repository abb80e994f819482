title: Of calls made together, only the denied one is stopped
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/deny-rules
  start:
    permission_mode: bypassPermissions
    settings: {managed: {permissions: {deny: ["Bash(rm *)"]}}}
  expect:
    - {call: make lint}
    - {call: make docs}
    - {call: rm -rf, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await Promise.allSettled([
                $`make lint`.text(),
                $`rm -rf dist`.text(),
                $`make docs`.text(),
              ]);
  - reply: Done.
