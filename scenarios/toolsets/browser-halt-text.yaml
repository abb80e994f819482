title: A skipped browser action gets the documented words
level: should
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/browser-use-tool#batch-actions
about: >-
  The sentence for a skipped browser action is not the one for a computer action.
point: loop
request:
  messages:
    - {role: user, content: Click the field and type Zoë.}
  tools:
    - {type: browser_toolset_20260801}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: browser
          name: left_click
          input: {target: {type: ref, ref: ref_3}}
        - {type: tool_use, toolset_name: browser, name: type, input: {text: Zoë}}
    calls:
      - {name: left_click, error: the element is gone}
      - {name: type, run: never, answer: "Not executed: an earlier action in this turn failed."}
  - reply: The field is gone.
