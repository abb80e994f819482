title: A 0 in a project's settings is ignored too
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.start-up]
request: {messages: [{role: user, content: Hello.}]}
host:
  rule: code-mode/project-settings
  start:
    env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "1"}
    settings: {project: {env: {CLAUDE_CODE_EXPERIMENTAL_CODE_MODE: "0"}}}
  expect:
    - {start: {code_mode: true}}
turns:
  - reply: Ready.
