title: After the user sends a message, calls prompt again
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions, code-mode.background]
request: {messages: [{role: user, content: "Ship it, and lint meanwhile."}]}
host:
  rule: code-mode/countdown
  start:
    permission_mode: auto
    settings: {user: {permissions: {allow: [Bash(make status)]}}}
    time_scale: 0.002
  answers:
    - {request: {turn: 2}, until: {call: make build}}
    - {call: make build, until: {call: make lint}}
    - {prompt: make deploy, until: {call: make status}, at_most: 120}
    - {call: make status, until: {told: I am back}}
  user:
    - {action: message, text: I am back., until: {call: make status}}
    - {action: wait}
  expect:
    - {call: make deploy, times: 0}
    - {prompt: make publish}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`make build`.text();
              try { await $`make deploy`.text(); } catch {}
              await $`make status`.text();
              try { await $`make publish`.text(); } catch {}
            run_in_background: true
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make lint`.text();", run_in_background: true}
  - reply: Both are under way.
  - reply: Welcome back.
