title: Each toolset has its own batch
level: should
source: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/lib/tools/BetaToolRunner.ts
about: >-
  A computer action fails. Later computer actions are skipped, and the browser action between them
  still runs.
point: loop
request:
  messages:
    - {role: user, content: Dismiss the desktop alert and accept the cookies.}
  tools:
    - {type: computer_toolset_20260801}
    - {type: browser_toolset_20260801}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: computer, name: left_click, input: {coordinate: [50, 50]}}
        - type: tool_use
          toolset_name: browser
          name: left_click
          input: {target: {type: ref, ref: ref_4}}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: Return}}
    calls:
      - {name: left_click, error: no alert is showing}
      - {name: left_click, result: accepted the cookies}
      - {name: key, run: never}
  - reply: The cookies are accepted.
