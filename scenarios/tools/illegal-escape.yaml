title: An illegal escape costs one call, not the conversation
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/issues/986
about: >-
  The input holds \H, which JSON does not allow. The model can correct itself if it gets an error
  result or is asked again. A client that throws loses the whole turn.
point: loop
request:
  messages:
    - {role: user, content: Save a note with the path of my home folder.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, stream: ['{"text": "C:', '\Home"}']}
    calls:
      - {name: save_note, run: never}
    then: [continue, retry]
  - reply: I could not save the note.
