title: A call that the user refuses does not run
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/prompts
  answers:
    - {prompt: make deploy, allow: false}
  expect:
    - {prompt: make deploy}
    - {call: {}, times: 0}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
