title: A mod that checks no tool calls leaves Code Mode on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    mods: [{name: theme, checks_tool_calls: false}]
  expect:
    - {start: {code_mode: true}}
turns:
  - reply: Ready.
