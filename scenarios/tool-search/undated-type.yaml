title: The undated type of the search tool works
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
about: >-
  The type tool_search_tool_bm25 stands for the newest dated version. It is a server tool like the
  dated one, and needs no schema or handler.
point: loop
request:
  messages:
    - {role: user, content: Find a tool and get the time in Asunción.}
  tools:
    - {type: tool_search_tool_bm25, name: tool_search_tool_bm25}
    - name: get_time
      description: The local time in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      defer_loading: true
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_013XBxA2ogmmp8nrj7hAsBMA
          name: tool_search_tool_bm25
          input: {query: local time}
        - type: tool_search_tool_result
          tool_use_id: srvtoolu_013XBxA2ogmmp8nrj7hAsBMA
          content:
            type: tool_search_tool_search_result
            tool_references: [{type: tool_reference, tool_name: get_time}]
        - {type: tool_use, name: get_time, input: {city: Asunción}}
    calls:
      - {name: get_time, result: half past two}
  - reply: It is 14:30 in Asunción.
