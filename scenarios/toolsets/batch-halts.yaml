title: A failed action halts the rest of its batch
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool#batch-actions
about: >-
  The second of four actions fails. The later ones would act on the wrong window, so they do not
  run. All four are answered, the last three as errors, each with toolset_name.
point: loop
request:
  messages:
    - {role: user, content: Rename the file to résumé.}
  tools:
    - {type: computer_toolset_20260801}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: computer
          name: left_click
          input: {coordinate: [120, 300]}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: F2}}
        - {type: tool_use, toolset_name: computer, name: type, input: {text: résumé}}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: Return}}
    calls:
      - {name: left_click, result: selected the file}
      - {name: key, error: the window lost focus}
      - {name: type, run: never}
      - {name: key, run: never}
  - reply: I could not rename the file.
