title: A choice of no tool is sent as declared
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
about: >-
  The application forbids calls and keeps its tool declared. If the choice is left out, the model
  may call the tool.
point: request
request:
  tool_choice: {type: none}
  messages:
    - {role: user, content: "What could you do for me?"}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply: I could save a note.
