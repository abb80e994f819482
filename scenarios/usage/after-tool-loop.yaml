title: The last message's usage is its own
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  Each reply of the loop has its own counts. The last message's are not a sum over the loop, nor
  left over from the first reply, whose cache write it does not repeat.
point: [usage.input_tokens, usage.output_tokens]
request:
  messages:
    - {role: user, content: Save a note to sweep the yard.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Sweep the yard}}
      start_usage:
        input_tokens: 410
        cache_creation_input_tokens: 1500
        cache_read_input_tokens: 0
        output_tokens: 1
      usage: {output_tokens: 52}
    calls:
      - {name: save_note, result: stored as note N-24}
  - reply:
      content: The note is saved.
      start_usage:
        input_tokens: 483
        cache_creation_input_tokens: 0
        cache_read_input_tokens: 1500
        output_tokens: 1
      usage: {output_tokens: 9}
