title: A failed browser action halts its batch
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/browser-use-tool#batch-actions
about: >-
  Navigation fails, so the click must not land on the old page. Both calls get error results with
  toolset_name, and an error result never holds a browser_state block.
point: loop
request:
  messages:
    - {role: user, content: Open the shop and click Buy.}
  tools:
    - {type: browser_toolset_20260801}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: browser
          name: navigate
          input: {url: "https://shop.example.com/"}
        - type: tool_use
          toolset_name: browser
          name: left_click
          input: {target: {type: ref, ref: ref_12}}
    calls:
      - {name: navigate, error: the host did not answer}
      - {name: left_click, run: never}
  - reply: The shop is down.
