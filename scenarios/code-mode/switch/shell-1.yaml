title: A 1 in the shell turns Code Mode on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/switch
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"}
  expect:
    - {start: {code_mode: true}}
    - {confirm: {}, times: 0, rule: code-mode/consent}
turns:
  - reply: Ready.
