title: A Code Mode conversation resumes while Code Mode is on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/resume
  start:
    resume: {code_mode: true, from: continue}
  expect:
    - {start: {code_mode: true, refused: false}}
turns:
  - reply: Ready.
