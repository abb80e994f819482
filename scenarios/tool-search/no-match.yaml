title: An empty search result is echoed as an empty list
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
about: >-
  The first search finds nothing and the second succeeds. A serialiser that omits empty lists drops
  tool_references, which is required.
point: loop
request:
  messages:
    - {role: user, content: Find a tool and get the weather in Mâcon.}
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
          id: srvtoolu_01nkAZ235ZaEHGGXRenozSpT
          name: tool_search_tool_regex
          input: {pattern: "^forecast$"}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_01nkAZ235ZaEHGGXRenozSpT
          content: {type: tool_search_tool_search_result, tool_references: []}
        - type: server_tool_use
          id: srvtoolu_01M4H1qr6uMvgWMtasmPkpXg
          name: tool_search_tool_regex
          input: {pattern: weather}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_01M4H1qr6uMvgWMtasmPkpXg
          content:
            type: tool_search_tool_search_result
            tool_references: [{type: tool_reference, tool_name: get_weather}]
        - {type: tool_use, name: get_weather, input: {city: Mâcon}}
    calls:
      - {name: get_weather, result: 13 degrees and dew}
  - reply: It is 13 degrees in Mâcon.
