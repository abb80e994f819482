title: A choice of any tool is sent as declared
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
about: >-
  The application demands a call in each of two replies, one at a time. Sent as auto, the choice
  lets the model answer in text.
point: loop
max_turns: 2
request:
  model: claude-sonnet-4-5
  tool_choice: {type: any, disable_parallel_tool_use: true}
  messages:
    - {role: user, content: Save notes to buy rope and tar.}
  tools:
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Buy rope}}
    calls:
      - {name: save_note, result: stored as note N-18}
  - reply:
      content:
        - {type: tool_use, name: save_note, input: {text: Buy tar}}
    calls:
      - {name: save_note, result: stored as note N-19, run: optional}
    outcome: any
