title: A search that has not run yet is left open
level: must
source: https://github.com/dust-tt/dust/pull/28517
about: >-
  The reply has a search and a client call, and stops before the search runs. The client echoes
  both, answers only its own call and adds no text. The search result opens the next reply.
point: loop
request:
  messages:
    - {role: user, content: "Note that I am in Nitra, and find its weather."}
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
        - {type: tool_use, name: save_note, input: {text: In Nitra}}
        - type: server_tool_use
          id: srvtoolu_01KsFvpA6hAMxdh688Yn7Yi1
          name: tool_search_tool_regex
          input: {pattern: weather}
    calls:
      - {name: save_note, result: stored as note N-60}
  - reply:
      content:
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_01KsFvpA6hAMxdh688Yn7Yi1
          content:
            type: tool_search_tool_search_result
            tool_references: [{type: tool_reference, tool_name: get_weather}]
        - {type: tool_use, name: get_weather, input: {city: Nitra}}
    calls:
      - {name: get_weather, result: 9 degrees and calm}
  - reply: Noted. It is 9 degrees.
