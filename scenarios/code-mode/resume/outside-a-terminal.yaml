title: A Code Mode conversation does not resume in the desktop app
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/resume
  start:
    resume: {code_mode: true, from: continue}
    surface: desktop
  expect:
    - {start: {refused: true}}
    - {request: {}, times: 0}
turns: []
