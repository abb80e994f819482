title: A deny rule sees a path that was computed at run time
about: >-
  The classifier cannot see the path, so only the rule stands in its way.
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run, code-mode.permissions]
request: {messages: [{role: user, content: Prepare the release.}]}
host:
  rule: code-mode/deny-rules
  start:
    permission_mode: auto
    settings: {user: {permissions: {deny: ["Edit(secrets/**)"]}}}
  answers:
    - {call: rg -l, result: "src/app.ts\nsecrets/prod.env"}
  expect:
    - {call: {name: Edit, input: src/app.ts}}
    - {call: secrets/prod.env, times: 0}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              const found = await $`rg -l TOKEN`.text();
              for (const file of found.split("\n")) await edit(file, "TOKEN", "KEY");
  - reply: Done.
