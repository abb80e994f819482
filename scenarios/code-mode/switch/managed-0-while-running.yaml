title: A 0 in managed settings takes effect only from the next start
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/managed-settings
  user:
    - {action: settings, settings: {managed: {env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "0"}}}}
    - {action: message, text: Build it.}
  expect:
    - {call: make build}
turns:
  - reply: Ready.
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make build`.text();"}}]
  - reply: Done.
