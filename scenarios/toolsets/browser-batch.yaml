title: Browser actions run in order
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/browser-use-tool#batch-actions
about: >-
  The browser entry has no name either. Its members take nested targets, and a form value may be a
  boolean. The three actions run one at a time, and each result carries toolset_name.
point: loop
request:
  messages:
    - {role: user, content: "Untick the newsletter box, submit, and read the page."}
  tools:
    - {type: browser_toolset_20260801}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: browser
          name: form_input
          input: {target: {type: ref, ref: ref_7}, value: false}
        - type: tool_use
          toolset_name: browser
          name: left_click
          input: {target: {type: coordinate, x: 480, y: 610}}
        - {type: tool_use, toolset_name: browser, name: get_page_text, input: {}}
    calls:
      - {name: form_input, result: unticked the box}
      - {name: left_click, result: submitted the form}
      - {name: get_page_text, result: Vielen Dank für Ihre Bestellung}
  - reply: The order went through.
