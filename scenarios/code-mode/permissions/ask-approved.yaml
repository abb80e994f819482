title: An ask rule prompts for a command from code, which runs once approved
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/ask-rules
  start:
    settings: {user: {permissions: {allow: ["Bash(git *)"], ask: ["Bash(git push *)"]}}}
  expect:
    - {prompt: {name: Bash, input: git push}, times: 1}
    - {call: git push, after: {prompt: git push}}
    - {prompt: git fetch, times: 0, rule: code-mode/prompts}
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
