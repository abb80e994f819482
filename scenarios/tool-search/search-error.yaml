title: A failed search is content, not a failed request
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
about: >-
  The pattern is invalid, so the result holds an error object instead of references. The reply goes
  on with a call, and the error block is echoed with its code.
point: loop
request:
  messages:
    - {role: user, content: "Find a weather tool, or else note that there is none."}
  tools:
    - {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01wG3DRqrHMs7nenrQjnDkYd
          name: tool_search_tool_regex
          input: {pattern: weather(}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_01wG3DRqrHMs7nenrQjnDkYd
          content:
            type: tool_search_tool_result_error
            error_code: invalid_tool_input
            error_message: null
        - {type: tool_use, name: save_note, input: {text: The search failed}}
    calls:
      - {name: save_note, result: stored as note N-52}
  - reply: The search failed, and I noted it.
