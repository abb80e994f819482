title: A reference to the search tool defines nothing new
level: must
source: https://github.com/dust-tt/dust/pull/28542
about: >-
  The result lists the search tool beside a deferred one. A client that adds a stand-in for each
  referenced name it has no handler for ends up with two tools of one name.
point: loop
request:
  messages:
    - {role: user, content: "List every tool, then get the weather in Tábor."}
  tools:
    - {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01ECZ5hHvvb7dKn7bFgTEjL1
          name: tool_search_tool_regex
          input: {pattern: ".*"}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_01ECZ5hHvvb7dKn7bFgTEjL1
          content:
            type: tool_search_tool_search_result
            tool_references:
              - {type: tool_reference, tool_name: tool_search_tool_regex}
              - {type: tool_reference, tool_name: get_weather}
        - {type: tool_use, name: get_weather, input: {city: Tábor}}
    calls:
      - {name: get_weather, result: 6 degrees and haze}
  - reply: It is 6 degrees in Tábor.
