title: A skipped computer action gets the documented words
level: should
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool#batch-actions
about: >-
  The documentation gives one sentence for actions that were skipped. It tells the model that they
  were never tried, as opposed to having failed.
point: loop
request:
  messages:
    - {role: user, content: Open the menu and pick the first item.}
  tools:
    - {type: computer_toolset_20260801}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: computer, name: left_click, input: {coordinate: [20, 12]}}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: Down}}
    calls:
      - {name: left_click, error: the display is locked}
      - name: key
        run: never
        answer: "Not executed: an earlier computer action in this turn failed."
  - reply: The display is locked.
