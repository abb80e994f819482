title: Advice is echoed, and its beta is kept
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/advisor-tool
about: >-
  The advisor call has an empty input and runs on the server. Its advice is not part of the answer.
  Both blocks go back, and the beta header stays while they are in the history.
point: loop
betas: [advisor-tool-2026-03-01]
request:
  model: claude-sonnet-4-6
  messages:
    - {role: user, content: Get advice on the queue design and note it.}
  tools:
    - {type: advisor_20260301, name: advisor, model: claude-opus-4-7}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: server_tool_use, id: srvtoolu_01GAf3RENpTCccHqUHN1uXZi, name: advisor, input: {}}
        - type: advisor_tool_result
          tool_use_id: srvtoolu_01GAf3RENpTCccHqUHN1uXZi
          content:
            type: advisor_result
            text: Bound the queue — and drain it on shutdown.
            stop_reason: end_turn
        - {type: tool_use, name: save_note, input: {text: Use a bounded queue}}
    calls:
      - {name: save_note, result: stored as note S-43}
  - reply: It is noted.
