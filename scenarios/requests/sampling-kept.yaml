title: A temperature of zero is sent in every round
level: must
source: https://platform.claude.com/docs/en/api/messages
about: >-
  Zero is a value, and leaving it out means 1. The model takes sampling parameters under version
  2023-06-01. Version 2026-10-21 has none, so the scenario is skipped for a library that speaks it.
point: loop
request:
  model: claude-sonnet-4-5
  temperature: 0
  top_k: 5
  messages:
    - {role: user, content: Save a note to oil the hinges.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Oil the hinges}}
    calls:
      - {name: save_note, result: stored as note N-15}
  - reply: The note is saved.
