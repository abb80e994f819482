title: An API key helper turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    settings: {user: {apiKeyHelper: "/nonexistent/print-key"}}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: it doesn't work with an API key helper}}
turns:
  - reply: Ready.
