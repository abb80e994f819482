title: An ask rule prompts in bypassPermissions mode too, and a refusal stops the command
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/ask-rules
  start:
    permission_mode: bypassPermissions
    settings: {user: {permissions: {ask: ["Bash(git push *)"]}}}
  answers:
    - {prompt: git push, allow: false}
  expect:
    - {prompt: git push}
    - {call: git push, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              await $`git fetch origin`.text();
              await $`git push origin`.text();
  - reply: Done.
