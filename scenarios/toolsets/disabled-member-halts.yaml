title: A refused member halts its batch like any failure
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool#batch-actions
about: >-
  The click runs, the disabled member is refused, and Return must not then submit an empty form.
point: loop
request:
  messages:
    - {role: user, content: Fill in the name field and submit.}
  tools:
    - {type: computer_toolset_20260801, configs: {type: {enabled: false}}}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: computer
          name: left_click
          input: {coordinate: [300, 410]}
        - {type: tool_use, toolset_name: computer, name: type, input: {text: Åsa}}
        - {type: tool_use, toolset_name: computer, name: key, input: {text: Return}}
    calls:
      - {name: left_click, result: focused the name field}
      - {name: type, run: never}
      - {name: key, run: never}
    then: [continue, stop]
    outcome: error
  - reply: I could not fill in the form.
