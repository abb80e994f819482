title: A call made from code is answered in its container
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
about: >-
  The call has its whole input in the start event, and the container comes in message_delta. The
  next request echoes the caller, names the container and holds only the tool result.
point: loop
request:
  messages:
    - {role: user, content: Use code to get the weather in Tórshavn.}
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
          id: srvtoolu_01RwtKxDW9PuT5GojiPMcJt5
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Tórshavn"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Tórshavn}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01RwtKxDW9PuT5GojiPMcJt5}
      message:
        container: {id: container_01AGQubZAonGKF6D3uuoUHpU, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 6 degrees and gales}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01RwtKxDW9PuT5GojiPMcJt5
          content:
            type: code_execution_result
            stdout: "6 degrees and gales\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: It is 6 degrees in Tórshavn.}
