title: An error event leaves a half-read call unrun
level: must
source: https://platform.claude.com/docs/en/build-with-claude/streaming
about: >-
  The stream fails in the middle of an input, with an error that is not an overload. The call does
  not run. If the client asks again, nothing of the first attempt is left in its buffers.
point: loop
request:
  messages:
    - {role: user, content: Save a note to renew the Škoda insurance.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: tool_use
          name: save_note
          input: {text: Renew the Škoda insurance}
          stream: ['{"text": "Renew', ' the Škoda insurance"}']
      cut:
        before: content_block_delta#3
        how: error
        type: api_error
        message: Internal server error
    then: [retry, stop]
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Renew the Škoda insurance}}
    calls:
      - {name: save_note, result: stored as note N-48}
  - reply: The note is saved.
