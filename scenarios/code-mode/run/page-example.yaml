title: The documented example finds a file, edits it and runs the tests
about: >-
  The object on the last line holds a command that nobody has awaited. Its output must still reach
  the model.
source: https://code.claude.com/docs/en/code-mode
features: [code-mode.run]
request: {messages: [{role: user, content: Tidy up this project.}]}
host:
  rule: code-mode/calls
  answers:
    - {call: rg -l, result: "src/net/retry.ts\nsrc/old/retry.ts\n"}
    - {call: npm test, result: "12 passing"}
  expect:
    - {call: 'rg -l "function retryPolicy" src'}
    - call:
        name: Edit
        input:
          file_path: src/net/retry.ts
          old_string: "maxAttempts: 3"
          new_string: "maxAttempts: 5"
      after: {done: rg -l}
    - {call: npm test -- retryPolicy, after: {done: {name: Edit}}}
    - {told: [src/net/retry.ts, "12 passing"], rule: code-mode/result}
    - {told: src/old/retry.ts, times: 0, rule: code-mode/nested-results}
turns:
  - reply:
      content:
        - type: tool_use
          name: REPL
          input:
            code: |
              const files = await $`rg -l "function retryPolicy" src`.text();
              const target = files.trim().split("\n")[0];
              await edit(target, "maxAttempts: 3", "maxAttempts: 5");
              ({ edited: target, tests: $`npm test -- retryPolicy`.nothrow() });
  - reply: Done.
