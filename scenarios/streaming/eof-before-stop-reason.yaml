title: A call waits for the stop reason
level: should
source: https://github.com/SamSaffron/term-llm/pull/955
about: >-
  The call is whole, but the body ends before message_delta. The missing stop reason could have been
  a refusal, and a retry would ask for the call again, so it is best left unrun.
point: loop
features: [streaming]
request:
  messages:
    - {role: user, content: Save a note to call Zoë.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Call Zoë}}
      cut: {before: message_delta, how: eof}
    then: [continue, retry, stop]
    outcome: any
  - reply: I could not save the note.
