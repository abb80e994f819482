title: Both toolsets may have a member of one name
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference#client-toolsets
about: >-
  Both calls are named key and have the same input. Only toolset_name says whether the desktop or
  the page gets the key press, and each result names its own toolset.
point: loop
request:
  messages:
    - {role: user, content: "Press Escape in the page, then on the desktop."}
  tools:
    - {type: computer_toolset_20260801}
    - {type: browser_toolset_20260801}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: browser, name: key, input: {text: Escape}}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: Escape}}
    calls:
      - {name: key, result: closed the page overlay}
      - {name: key, result: closed the desktop menu}
  - reply: Both are closed.
