title: Empty and restated configs leave members on
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference#client-toolsets
about: >-
  An omitted member, an empty object and a restated default all mean enabled. A client that reads
  configs as an allow list, or a missing enabled as false, refuses some of these.
point: loop
request:
  messages:
    - {role: user, content: Select the whole line and copy it.}
  tools:
    - type: computer_toolset_20260801
      configs: {left_click: {}, triple_click: {enabled: true}, key: {defer_loading: false}}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: computer
          name: left_click
          input: {coordinate: [200, 140]}
        - type: tool_use
          toolset_name: computer
          name: triple_click
          input: {coordinate: [200, 140]}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: ctrl+c}}
    calls:
      - {name: left_click, result: placed the caret}
      - {name: triple_click, result: selected the line}
      - {name: key, result: copied the selection}
  - reply: The line is copied.
