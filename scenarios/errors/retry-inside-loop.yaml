title: A retry repeats the request, not the tool call
level: must
source: https://platform.claude.com/docs/en/api/errors
about: >-
  The request that carries a tool result is overloaded. If the client retries, it sends the same
  conversation: the tool does not run again, and no turn is added twice.
point: error
features: [retries]
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Save a note to pay Søren.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Pay Søren}}
    calls:
      - {name: save_note, result: stored as note N-35}
  - reply:
      error: {status: 529, type: overloaded_error, message: Overloaded}
      headers: {retry-after-ms: "1"}
    then: [retry, stop]
  - reply: The note is saved.
