title: A custom X-Api-Key header turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    env:
      CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"
      ANTHROPIC_CUSTOM_HEADERS: "X-Team: tools\nX-Api-Key: dummy"
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: it doesn't work with an API key helper}}
turns:
  - reply: Ready.
