title: A running call stays open while the model waits
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/resources/beta/messages/messages.ts
about: >-
  An earlier result has the status running, and the request declares the wait tool. The client keeps
  that status, adds no is_error beside it, and answers the wait call with a result of its own.
point: loop
request:
  model: claude-opus-5-6
  messages:
    - {role: user, content: Export the Genève ledger.}
    - role: assistant
      content:
        - {type: tool_use, id: toolu_01Z5zJLsS1TAhfEf6u4AJv6n, name: export_ledger, input: {}}
    - role: user
      content:
        - type: tool_result
          tool_use_id: toolu_01Z5zJLsS1TAhfEf6u4AJv6n
          content: export started
          status: running
  tools:
    - name: export_ledger
      description: Starts an export.
      input_schema: {type: object, properties: {}}
    - {type: wait_20261101, name: wait, max_wait_seconds: 1}
turns:
  - reply:
      content:
        - {type: tool_use, name: wait, input: {timeout_seconds: 1}}
    calls:
      - {name: wait, result: nothing is ready yet}
  - reply: The export is still running.
