title: A toolset is deferred member by member
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference#client-toolsets
about: >-
  The API refuses defer_loading on a toolset entry, and enabled members that differ in it. The
  configs go out as declared, in every request, even though this search finds another tool.
point: loop
request:
  messages:
    - {role: user, content: Get the weather in Gävle without using the desktop.}
  tools:
    - {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
    - type: computer_toolset_20260801
      configs:
        screenshot: {defer_loading: true}
        zoom: {defer_loading: true}
        cursor_position: {defer_loading: true}
        mouse_move: {defer_loading: true}
        left_click: {defer_loading: true}
        right_click: {defer_loading: true}
        middle_click: {defer_loading: true}
        double_click: {defer_loading: true}
        triple_click: {defer_loading: true}
        left_click_drag: {defer_loading: true}
        left_mouse_down: {defer_loading: true}
        left_mouse_up: {defer_loading: true}
        scroll: {defer_loading: true}
        type: {defer_loading: true}
        key: {defer_loading: true}
        hold_key: {defer_loading: true}
        wait: {defer_loading: true}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01jipCBHZwPyoo3bsTK5N8ME
          name: tool_search_tool_regex
          input: {pattern: weather}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_01jipCBHZwPyoo3bsTK5N8ME
          content:
            type: tool_search_tool_search_result
            tool_references: [{type: tool_reference, tool_name: get_weather}]
        - {type: tool_use, name: get_weather, input: {city: Gävle}}
    calls:
      - {name: get_weather, result: minus 2 and sleet}
  - reply: It is minus 2 in Gävle.
