title: With Code Mode off, a REPL call runs nothing
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/switch
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "0"}
  expect:
    - {start: {code_mode: false}}
    - {call: {}, times: 0}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
