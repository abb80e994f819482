title: A toolset entry keeps its cache marker and callers
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference#client-toolsets
about: >-
  The marker belongs on the entry, never inside configs, and direct is the only caller that a
  toolset takes. Both are sent as declared.
point: loop
request:
  messages:
    - {role: user, content: Click the clock.}
  tools:
    - {type: computer_toolset_20260801, cache_control: {type: ephemeral}, allowed_callers: [direct]}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: computer, name: left_click, input: {coordinate: [1000, 8]}}
    calls:
      - {name: left_click, result: opened the calendar}
  - reply: The calendar is open.
