title: Eager input streaming does not bring in the older beta
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference#client-toolsets
about: >-
  A custom tool asks for eager input streaming next to a toolset. The API refuses the
  fine-grained-tool-streaming beta with a toolset, so the client has to use the property alone.
point: loop
request:
  messages:
    - {role: user, content: "Click the title, then note that you did."}
  tools:
    - {type: computer_toolset_20260801}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
      eager_input_streaming: true
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: computer, name: left_click, input: {coordinate: [320, 40]}}
        - {type: tool_use, name: save_note, input: {text: Clicked the title}}
    calls:
      - {name: left_click, result: selected the title}
      - {name: save_note, result: stored as note N-23}
  - reply: Done and noted.
