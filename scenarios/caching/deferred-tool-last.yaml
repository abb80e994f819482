title: No marker lands on a deferred tool
level: must
source: https://github.com/router-for-me/CLIProxyAPI/issues/4561
about: >-
  The marker is on the last tool that is loaded, and a deferred one follows it. The API refuses a
  marker on a deferred tool, so a client that marks the last tool, or moves the marker there, fails.
point: loop
request:
  messages:
    - {role: user, content: "Note my stay in Pärnu, after finding its weather."}
  tools:
    - {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
      cache_control: {type: ephemeral}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01712jfE33taBRe9QDvXaym5
          name: tool_search_tool_regex
          input: {pattern: weather}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_01712jfE33taBRe9QDvXaym5
          content:
            type: tool_search_tool_search_result
            tool_references: [{type: tool_reference, tool_name: get_weather}]
        - {type: tool_use, name: get_weather, input: {city: Pärnu}}
    calls:
      - {name: get_weather, result: 1 degree and ice}
  - reply: It is 1 degree in Pärnu.
