title: A cloud provider turns Code Mode off, with a reason
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/reason
  start:
    account: {provider: bedrock}
  expect:
    - {start: {code_mode: false}}
    - {start: {notice: it only works with the Anthropic API}}
turns:
  - reply: Ready.
