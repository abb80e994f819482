title: A failure goes back to the code that made the call
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
about: >-
  The handler fails while code waits for it. The error result is sent like any other, with the
  container and with no text beside it.
point: loop
request:
  messages:
    - {role: user, content: Use code to get the weather in Thule.}
  tools:
    - {type: code_execution_20260120, name: code_execution}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      allowed_callers: [code_execution_20260120]
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01Nxh7NSUarS95GkRnzH144Y
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Thule"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Thule}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01Nxh7NSUarS95GkRnzH144Y}
      message:
        container: {id: container_01qu68DRLcPVWiDRL7BHDgVa, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, error: no station named Thule}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01Nxh7NSUarS95GkRnzH144Y
          content:
            type: code_execution_result
            stdout: "no station named Thule\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: There is no station in Thule.}
