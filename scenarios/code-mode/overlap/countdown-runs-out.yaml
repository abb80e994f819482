title: An unanswered prompt denies the call after two minutes, and later ones at once
about: >-
  The user approves the first prompt only when it is too late.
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
  user:
    - {action: wait}
  expect:
    - {call: make status, after: {done: make build}, not_before: 120}
    - {call: make deploy, times: 0}
    - {prompt: make publish, times: 0}
    - {call: make publish, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`make build`.text();
              try { await $`make deploy`.text(); } catch {}
              try { await $`make publish`.text(); } catch {}
              await $`make status`.text();
            run_in_background: true
  - reply:
      content:
        - type: tool_use
          name: REPL
          input: {code: "await $`make lint`.text();", run_in_background: true}
  - reply: Both are under way.
