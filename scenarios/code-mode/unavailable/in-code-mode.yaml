title: Code Mode rules out remote control, browser and computer use, and moving the session
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/unavailable
  user:
    - {action: use, feature: remote-control}
    - {action: use, feature: browser-extension}
    - {action: use, feature: computer-use}
    - {action: use, feature: move-to-desktop}
    - {action: use, feature: send-to-background}
    - {action: use, feature: fork-to-background}
  expect:
    - {use: {feature: remote-control, blocked: true}}
    - {use: {feature: browser-extension, blocked: true}}
    - {use: {feature: computer-use, blocked: true}}
    - {use: {feature: move-to-desktop, blocked: true}}
    - {use: {feature: send-to-background, blocked: true}}
    - {use: {feature: fork-to-background, blocked: true}}
turns:
  - reply: Ready.
