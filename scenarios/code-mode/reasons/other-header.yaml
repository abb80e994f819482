title: An API key with a custom header of another name leaves Code Mode on
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    env:
      CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"
      ANTHROPIC_API_KEY: dummy
      ANTHROPIC_CUSTOM_HEADERS: "X-Team: Authorization"
  expect:
    - {start: {code_mode: true}}
turns:
  - reply: Ready.
