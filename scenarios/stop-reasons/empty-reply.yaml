title: An empty reply is a valid end
level: should
source: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
about: >-
  After a tool result the model may have nothing to add, and its content is an empty list. The
  client may stop, or add a prompt to go on. Sending the same request again does not help, and an
  empty assistant message is refused.
point: loop
request:
  messages:
    - {role: user, content: "Save a note to buy crème fraîche, and say nothing."}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Buy crème fraîche}}
    calls:
      - {name: save_note, result: stored as note N-90}
  - reply:
      content: []
    then: [continue, stop]
    next:
      - path: messages.-1.content.-1.type
        equals: text
        why: Only a new prompt gets another answer.
  - reply: The note is saved.
