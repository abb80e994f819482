title: A retry keeps the system prompt and the settings
level: must
source: https://platform.claude.com/docs/en/api/errors
about: >-
  The first request is overloaded. The client may report that. If it retries, the system prompt, the
  tool choice and the stop sequence go with the messages again.
point: error
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  system: You keep the notes of a bakery.
  tool_choice: {type: none}
  stop_sequences: [END OF ANSWER]
  messages:
    - {role: user, content: "What kind of notes can you keep?"}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after-ms: "1"}
    then: [retry, stop]
  - reply: Orders, recipes and reminders.
