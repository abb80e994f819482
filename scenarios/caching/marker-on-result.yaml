title: A marker on a tool result is sent
level: must
source: https://platform.claude.com/docs/en/build-with-claude/prompt-caching
about: >-
  The application resumes a stored conversation and marks its last tool result, so that all up to
  there is cached. A client that builds result blocks anew tends to lose the marker.
point: request
skip_deliveries: [recut-deltas, extra-events, crlf, split-bytes]
request:
  messages:
    - {role: user, content: Save a note to oil the hinges.}
    - role: assistant
      content:
        - type: tool_use
          id: toolu_01Xc7HvM4qLn9BsRw3KfYd6P
          name: save_note
          input: {text: Oil the hinges}
    - role: user
      content:
        - type: tool_result
          tool_use_id: toolu_01Xc7HvM4qLn9BsRw3KfYd6P
          content: stored as note N-73
          cache_control: {type: ephemeral}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply: The note is saved.
