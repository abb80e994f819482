title: A Code Mode conversation does not resume once the variable is gone
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/resume
  start:
    resume: {code_mode: true, from: continue}
    env: {}
  expect:
    - {start: {refused: true}}
    - {request: {}, times: 0}
turns: []
