title: A handler may return a tool reference
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
about: >-
  The application does its own search, and no server search tool is declared. The reference has to
  reach the API as a block, alone in its result. As text, or as an empty list, it loads nothing.
point: loop
request:
  messages:
    - {role: user, content: Use your own search to get the weather in Setúbal.}
  tools:
    - name: find_tools
      description: Finds tools for a task.
      input_schema: {type: object, properties: {task: {type: string}}, required: [task]}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
turns:
  - reply:
      content:
        - {type: tool_use, name: find_tools, input: {task: weather}}
    calls:
      - {name: find_tools, result: [{type: tool_reference, tool_name: get_weather}]}
  - reply:
      content:
        - {type: tool_use, name: get_weather, input: {city: Setúbal}}
    calls:
      - {name: get_weather, result: 20 degrees and sea mist}
  - reply: It is 20 degrees in Setúbal.
