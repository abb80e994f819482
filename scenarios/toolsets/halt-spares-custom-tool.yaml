title: A halt leaves ordinary tools alone
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/lib/tools/BetaToolRunner.ts
about: >-
  A custom call sits between two actions, of which the first fails. The second action is skipped,
  but the custom tool is no part of the batch and still runs.
point: loop
request:
  messages:
    - {role: user, content: "Click Send, note it, and close the window."}
  tools:
    - {type: computer_toolset_20260801}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: computer
          name: left_click
          input: {coordinate: [700, 540]}
        - {type: tool_use, name: save_note, input: {text: Tried to send}}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: alt+F4}}
    calls:
      - {name: left_click, error: the button is greyed out}
      - {name: save_note, result: stored as note N-17}
      - {name: key, run: never}
  - reply: The message was not sent.
