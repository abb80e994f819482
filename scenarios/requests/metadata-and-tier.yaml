title: Metadata and the service tier are sent in every round
level: must
source: https://platform.claude.com/docs/en/api/messages
about: >-
  Neither changes the answer, so their loss is silent. One tells which user a request was for, and
  the other how it is billed.
point: loop
request:
  metadata: {user_id: User-007f}
  service_tier: standard_only
  messages:
    - {role: user, content: Save a note to pay the rent.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Pay the rent}}
    calls:
      - {name: save_note, result: stored as note N-16}
  - reply: The note is saved.
