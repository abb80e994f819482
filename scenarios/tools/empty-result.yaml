title: A handler may return nothing
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
about: >-
  An empty result is still a result, and not an error. Its content may be absent or an empty string,
  but not an empty text block.
point: loop
request:
  messages:
    - {role: user, content: Save a note to water the plants.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Water the plants}}
    calls:
      - {name: save_note, result: ""}
  - reply: The note is saved.
