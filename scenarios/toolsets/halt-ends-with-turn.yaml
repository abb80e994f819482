title: A halt lasts for one reply
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool#batch-actions
about: >-
  An action fails, and the model tries again in its next reply. That is a new batch, and it runs.
point: loop
request:
  messages:
    - {role: user, content: Close the dialog.}
  tools:
    - {type: computer_toolset_20260801}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: computer
          name: left_click
          input: {coordinate: [900, 200]}
    calls:
      - {name: left_click, error: the pointer is grabbed}
  - reply:
      content:
        - {type: tool_use, toolset_name: computer, name: key, input: {text: Escape}}
    calls:
      - {name: key, result: dismissed the dialog}
  - reply: The dialog is closed.
