title: A deny rule stops a call from background code
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions, code-mode.background]
request: {messages: [{role: user, content: Prepare a build.}]}
host:
  rule: code-mode/deny-rules
  start:
    permission_mode: bypassPermissions
    settings: {user: {permissions: {deny: ["Bash(rm *)"]}}}
  answers:
    - {call: make build, until: {idle: {}}}
  user:
    - {action: wait}
  expect:
    - {call: make build}
    - {call: rm -rf, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`make build`.text();
              await $`rm -rf dist`.text();
            run_in_background: true
  - reply: It is under way.
