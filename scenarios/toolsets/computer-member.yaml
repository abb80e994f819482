title: A computer member is run and answered under its toolset
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference#client-toolsets
about: >-
  The entry has a type and no name, and is sent so. The call names a member and carries
  toolset_name, which both the echo and the result keep. Its input has no action field and gains
  none.
point: loop
request:
  messages:
    - {role: user, content: Click the Save button.}
  tools:
    - {type: computer_toolset_20260801}
turns:
  - reply:
      content:
        - {type: text, text: I’ll click it.}
        - type: tool_use
          toolset_name: computer
          name: left_click
          input: {coordinate: [412, 230]}
    calls:
      - {name: left_click, result: pressed the Save button}
  - reply: The file is saved.
