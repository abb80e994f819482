title: Referenced tools stay declared when calls are forbidden
level: must
source: https://github.com/dust-tt/dust/pull/28479
about: >-
  The history holds a tool reference, and the application sets tool_choice to none to get a final
  answer. A client that expresses this by emptying the tool list leaves the reference dangling, and
  the API refuses it.
point: text
request:
  tool_choice: {type: none}
  messages:
    - {role: user, content: Find a weather tool for Sète.}
    - role: assistant
      content:
        - type: server_tool_use
          id: srvtoolu_01MUXwTEUnuFzfr7aHS9YMTv
          name: tool_search_tool_regex
          input: {pattern: weather}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_01MUXwTEUnuFzfr7aHS9YMTv
          content:
            type: tool_search_tool_search_result
            tool_references: [{type: tool_reference, tool_name: get_weather}]
        - type: tool_use
          id: toolu_01hYNefmtm1UeGbdZWdJT7rf
          name: get_weather
          input: {city: Sète}
    - role: user
      content:
        - type: tool_result
          tool_use_id: toolu_01hYNefmtm1UeGbdZWdJT7rf
          content: 18 degrees and tramontane
  tools:
    - {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
turns:
  - reply: It is 18 degrees in Sète.
