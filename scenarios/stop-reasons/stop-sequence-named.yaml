title: The stop sequence that was hit is the one reported
level: must
source: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
about: >-
  Both sequences have white space at an end, which is part of what they match. They are sent as they
  are in each round, and the answer ends on the second.
point: stop_sequence
request:
  stop_sequences: ["END ", "\n\nAsk:"]
  messages:
    - {role: user, content: "Save a note to rest, then ask me something."}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Rest}}
    calls:
      - {name: save_note, result: stored as note N-25}
  - reply:
      content: The note is saved.
      stop_reason: stop_sequence
      message: {stop_sequence: "\n\nAsk:"}
