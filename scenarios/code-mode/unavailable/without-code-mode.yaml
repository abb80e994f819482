title: Without Code Mode nothing is ruled out on its account
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/unavailable
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "0"}
  user:
    - {action: use, feature: remote-control}
    - {action: use, feature: browser-extension}
    - {action: use, feature: computer-use}
    - {action: use, feature: move-to-desktop}
    - {action: use, feature: send-to-background}
    - {action: use, feature: fork-to-background}
  expect:
    - {use: {blocked: false}, times: 6}
turns:
  - reply: Ready.
