title: A conversation started without Code Mode resumes without it, though the variable is 1
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/resume
  start:
    resume: {code_mode: false, from: continue}
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"}
  expect:
    - {start: {code_mode: false, refused: false}}
turns:
  - reply: Ready.
