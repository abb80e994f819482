title: An open MCP call is not taken for a local one
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/mcp-connector
about: >-
  The MCP call has no result yet and shares its name with a custom tool. Only the tool_use block
  runs on the client. The MCP result opens the next reply.
point: loop
betas: [mcp-client-2025-11-20]
request:
  mcp_servers: [{type: url, name: atlas, url: "https://mcp.example.com/atlas"}]
  messages:
    - {role: user, content: "Ask the atlas about Sønderborg, and our station about Tønder."}
  tools:
    - {type: mcp_toolset, mcp_server_name: atlas}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
turns:
  - reply:
      content:
        - type: mcp_tool_use
          id: mcptoolu_01bbfcR2ZsDoGgbRxNBj5waW
          name: get_weather
          server_name: atlas
          input: {city: Sønderborg}
        - {type: tool_use, name: get_weather, input: {city: Tønder}}
    calls:
      - {name: get_weather, result: 7 degrees and marsh fog}
  - reply:
      content:
        - type: mcp_tool_result
          tool_use_id: mcptoolu_01bbfcR2ZsDoGgbRxNBj5waW
          is_error: false
          content: [{type: text, text: 8 degrees}]
        - {type: text, text: Sønderborg has 8 degrees and Tønder 7.}
