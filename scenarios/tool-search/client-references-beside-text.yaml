title: Several references share a message with an ordinary result
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
about: >-
  One result holds two references and its neighbour holds text. Both references are kept, and the
  two results stay apart, since the API refuses references mixed with other content.
point: loop
request:
  messages:
    - {role: user, content: "Note my trip to Mỹ Tho, and find travel tools."}
  tools:
    - name: find_tools
      description: Finds tools for a task.
      input_schema: {type: object, properties: {task: {type: string}}, required: [task]}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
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
        - {type: tool_use, name: find_tools, input: {task: travel}}
        - {type: tool_use, name: save_note, input: {text: Trip to Mỹ Tho}}
    calls:
      - name: find_tools
        result:
          - {type: tool_reference, tool_name: get_weather}
          - {type: tool_reference, tool_name: get_time}
      - {name: save_note, result: stored as note N-73}
  - reply:
      content:
        - {type: tool_use, name: get_time, input: {city: Mỹ Tho}}
    calls:
      - {name: get_time, result: eight in the evening}
  - reply: Noted. It is 20:00 there.
