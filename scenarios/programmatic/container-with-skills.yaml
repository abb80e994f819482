title: A container object gains its id and keeps its skills
level: must
source: https://github.com/maximhq/bifrost/issues/5707
about: >-
  The application gives the container as an object with skills and no id. The continuation has to
  add the id from the reply.
point: loop
request:
  container: {skills: [{type: anthropic, skill_id: xlsx, version: latest}]}
  messages:
    - {role: user, content: Put the weather in Tōkyō in a spreadsheet.}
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
          id: srvtoolu_01LQXU491doS8RtMezECJN1x
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Tōkyō"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Tōkyō}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01LQXU491doS8RtMezECJN1x}
      message:
        container:
          id: container_01iGz2V8mowj9FKnw5xMkJjH
          expires_at: "2099-01-01T12:00:00Z"
          skills: [{type: anthropic, skill_id: xlsx, version: "20251013"}]
    calls:
      - {name: get_weather, result: 17 degrees and blossom}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01LQXU491doS8RtMezECJN1x
          content:
            type: code_execution_result
            stdout: "17 degrees and blossom\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: I have the figure for the spreadsheet.}
