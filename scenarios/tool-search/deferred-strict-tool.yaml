title: A deferred tool keeps its other properties
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
about: >-
  The deferred tool is also strict. Both properties are sent before and after it is found: discovery
  happens in the conversation, and changes no definition.
point: loop
request:
  messages:
    - {role: user, content: Find a strict tool for the weather in Čačak.}
  tools:
    - {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}
    - name: get_weather
      description: The current weather in a city.
      input_schema:
        type: object
        properties: {city: {type: string}}
        required: [city]
        additionalProperties: false
      defer_loading: true
      strict: true
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01crjRMcyffUJt9Qb3U3QEHx
          name: tool_search_tool_regex
          input: {pattern: get_w.*}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_01crjRMcyffUJt9Qb3U3QEHx
          content:
            type: tool_search_tool_search_result
            tool_references: [{type: tool_reference, tool_name: get_weather}]
        - {type: tool_use, name: get_weather, input: {city: Čačak}}
    calls:
      - {name: get_weather, result: 12 degrees and smoke}
  - reply: It is 12 degrees in Čačak.
