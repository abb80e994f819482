title: A batch of actions runs one at a time, in order
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool#batch-actions
about: >-
  Typing only makes sense once the click has landed. The answer to the first action is held back, so
  a client that runs calls side by side starts the second too early.
point: loop
request:
  messages:
    - {role: user, content: Search for crème brûlée.}
  tools:
    - {type: computer_toolset_20260801}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: computer, name: left_click, input: {coordinate: [640, 88]}}
        - {type: tool_use, toolset_name: computer, name: type, input: {text: crème brûlée}}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: Return}}
    calls:
      - {name: left_click, result: focused the search box}
      - {name: type, result: typed twelve characters}
      - {name: key, result: submitted the search}
  - reply: The results are on the screen.
