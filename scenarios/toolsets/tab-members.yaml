title: A tab result is one browser_state block and nothing else
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/browser-use-tool
about: >-
  The API refuses a successful result of a tab member that has any text beside the state. It also
  refuses an empty list of state changes, so none may be added to the second result.
point: loop
request:
  messages:
    - {role: user, content: "Open a new tab, then go back to the first."}
  tools:
    - {type: browser_toolset_20260801}
turns:
  - reply:
      content:
        - {type: tool_use, toolset_name: browser, name: new_tab, input: {}}
    calls:
      - name: new_tab
        result:
          - type: browser_state
            tabs:
              - {tab_id: tab_1, title: Météo, url: "https://meteo.example.com/"}
              - {tab_id: tab_2, title: New tab, url: "about:blank", active: true}
            state_changes: [{type: tab_opened, tab_id: tab_2}]
  - reply:
      content:
        - {type: tool_use, toolset_name: browser, name: switch_tab, input: {tab_id: tab_1}}
    calls:
      - name: switch_tab
        result:
          - type: browser_state
            tabs:
              - {tab_id: tab_1, title: Météo, url: "https://meteo.example.com/", active: true}
              - {tab_id: tab_2, title: New tab, url: "about:blank"}
  - reply: The first tab is in front again.
