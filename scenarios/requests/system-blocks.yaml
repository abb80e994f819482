title: Every block of the system prompt is sent, in order
level: must
source: https://platform.claude.com/docs/en/api/messages
about: >-
  The prompt has four blocks, and the last repeats the first. A client that keeps only one, sorts
  them or drops the repeat gives the model other instructions.
point: loop
request:
  system:
    - {type: text, text: Never guess a date.}
    - {type: text, text: You keep the notes of a boatyard.}
    - {type: text, text: Answer in one sentence.}
    - {type: text, text: Never guess a date.}
  messages:
    - {role: user, content: Save a note to order varnish.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Order varnish}}
    calls:
      - {name: save_note, result: stored as note N-12}
  - reply: The note is saved.
