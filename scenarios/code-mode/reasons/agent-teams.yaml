title: Use of agent teams turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1", CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: "1"}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: it can't be used together with agent teams yet}}
turns:
  - reply: Ready.
