title: A tool found by the server is called and answered
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
about: >-
  The search runs on the server and is never answered. Its two blocks are echoed unchanged, and
  every request still declares the deferred tools, in full and as deferred.
point: loop
request:
  messages:
    - {role: user, content: Find a tool and get the weather in Angoulême.}
  tools:
    - {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
    - name: get_time
      description: The local time in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
turns:
  - reply:
      content:
        - {type: text, text: I’ll look for a tool.}
        - type: server_tool_use
          id: srvtoolu_0178YvEpCorr5bEryEzP8g11
          name: tool_search_tool_regex
          input: {pattern: weather|météo}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_0178YvEpCorr5bEryEzP8g11
          content:
            type: tool_search_tool_search_result
            tool_references: [{type: tool_reference, tool_name: get_weather}]
        - {type: tool_use, name: get_weather, input: {city: Angoulême}}
    calls:
      - {name: get_weather, result: 15 degrees and overcast}
  - reply: It is 15 degrees in Angoulême.
