title: A Code Mode conversation does not resume under a managed 0
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/resume
  start:
    resume: {code_mode: true, from: continue}
    settings: {managed: {env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "0"}}}
  expect:
    - {start: {refused: true}}
    - {request: {}, times: 0}
turns: []
