title: A container id from the application is passed on
level: must
source: https://github.com/maximhq/bifrost/issues/5707
about: >-
  The application names a container as a plain string. If it is lost, the request still succeeds, in
  a new and empty container.
point: loop
request:
  container: container_01ZXhTi8duYBxxSQoBM51vKr
  messages:
    - {role: user, content: Use the same sandbox to get the weather in Nîmes.}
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
          id: srvtoolu_01qLCiTCX4LUj3k1nSE7un2R
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Nîmes"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Nîmes}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01qLCiTCX4LUj3k1nSE7un2R}
      message:
        container: {id: container_01ZXhTi8duYBxxSQoBM51vKr, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 22 degrees and cicadas}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01qLCiTCX4LUj3k1nSE7un2R
          content:
            type: code_execution_result
            stdout: "22 degrees and cicadas\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: It is 22 degrees in Nîmes.}
