title: A mod that checks tool calls turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    mods: [{name: warden, checks_tool_calls: true}]
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: it doesn't yet work with an installed mod}}
turns:
  - reply: Ready.
