title: A browser_state block is carried through
level: must
source: https://github.com/stdapi-ai/stdapi.ai/issues/265
about: >-
  The handler returns text and the state of the browser, with a download. The block goes inside the
  tool_result as it is, once.
point: loop
request:
  messages:
    - {role: user, content: Download the menu.}
  tools:
    - {type: browser_toolset_20260801}
turns:
  - reply:
      content:
        - type: tool_use
          toolset_name: browser
          name: left_click
          input: {target: {type: ref, ref: ref_9}}
    calls:
      - name: left_click
        result:
          - {type: text, text: followed the menu link}
          - type: browser_state
            tabs:
              - {tab_id: tab_1, title: Café Müller, url: "https://cafe.example.com/", active: true}
            state_changes:
              - type: download_started
                download_id: dl_1
                url: https://cafe.example.com/menu.pdf
  - reply: The download has started.
