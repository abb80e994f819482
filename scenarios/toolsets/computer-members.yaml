title: Each pointer and keyboard member gets its own input
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool
about: >-
  One batch uses the members that other scenarios leave out, some without arguments and some with
  optional ones. Each reaches its handler with exactly the input that the model gave.
point: loop
request:
  messages:
    - {role: user, content: Try out the mouse and keyboard.}
  tools:
    - {type: computer_toolset_20260801}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: computer, name: mouse_move, input: {coordinate: [0, 0]}}
        - {type: tool_use, toolset_name: computer, name: left_mouse_down, input: {}}
        - {type: tool_use, toolset_name: computer, name: left_mouse_up, input: {}}
        - {type: tool_use, toolset_name: computer, name: right_click, input: {coordinate: [10, 20]}}
        - {type: tool_use, toolset_name: computer, name: middle_click, input: {}}
        - type: tool_use
          toolset_name: computer
          name: double_click
          input: {coordinate: [30, 40], text: ctrl+shift}
        - type: tool_use
          toolset_name: computer
          name: left_click_drag
          input: {start_coordinate: [5, 6], coordinate: [70, 80]}
        - type: tool_use
          toolset_name: computer
          name: scroll
          input: {scroll_direction: down, scroll_amount: 4, coordinate: [500, 400]}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: Tab, repeat: 3}}
        - type: tool_use
          toolset_name: computer
          name: hold_key
          input: {text: shift, duration: 1}
        - {type: tool_use, toolset_name: computer, name: wait, input: {duration: 1}}
        - {type: tool_use, toolset_name: computer, name: cursor_position, input: {}}
    calls:
      - {name: mouse_move, result: moved to the corner}
      - {name: left_mouse_down, result: button held}
      - {name: left_mouse_up, result: button released}
      - {name: right_click, result: context menu shown}
      - {name: middle_click, result: pasted the selection}
      - {name: double_click, result: opened the folder}
      - {name: left_click_drag, result: dragged the icon}
      - {name: scroll, result: list moved down}
      - {name: key, result: skipped three fields}
      - {name: hold_key, result: shift was held}
      - {name: wait, result: a second has passed}
      - {name: cursor_position, result: "X=500,Y=400"}
  - reply: They all work.
