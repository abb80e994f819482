title: A 0 in the user's settings beats a 1 in the shell
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/switch
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"}
    settings: {user: {env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "0"}}}
  expect:
    - {start: {code_mode: false}}
turns:
  - reply: Ready.
