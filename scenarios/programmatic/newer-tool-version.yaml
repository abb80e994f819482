title: The caller is echoed as it came, whichever version was declared
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
about: >-
  The request declares code_execution_20260521, and the response still names the caller
  code_execution_20260120. The client neither rejects the call nor rewrites either name.
point: loop
request:
  messages:
    - {role: user, content: Use code to get the weather in Iași.}
  tools:
    - {type: code_execution_20260521, name: code_execution}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      allowed_callers: [code_execution_20260521]
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01CzrWscAvADWugLVFVYpdVJ
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Iași"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Iași}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01CzrWscAvADWugLVFVYpdVJ}
      message:
        container: {id: container_01xsPcM7sSt9GKFzgiPdaceg, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 3 degrees and frost}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01CzrWscAvADWugLVFVYpdVJ
          content:
            type: code_execution_result
            stdout: "3 degrees and frost\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: It is 3 degrees in Iași.}
