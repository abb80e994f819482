title: A hook that matches REPL gets the code before it runs, and not its calls
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.hooks]
request: {messages: [{role: user, content: Ship it.}]}
host:
  rule: code-mode/code-hook
  hooks:
    - {name: guard, type: command, event: PreToolUse, matcher: REPL}
  expect:
    - call: make deploy
      after: {hook: {input: {tool_name: REPL, tool_input: {code: "await $`make deploy`.text();"}}}}
    - {hook: {}, times: 1}
turns:
  - reply:
      content: [{type: tool_use, name: REPL, input: {code: "await $`make deploy`.text();"}}]
  - reply: Done.
