title: A code result that opens a later reply is echoed
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
about: >-
  The result block belongs to a server call in an earlier message. The loop then goes on with a
  direct call, so that block has to be sent back, although its own message has no call to pair it
  with.
point: loop
request:
  messages:
    - {role: user, content: "Use code to get the weather in Évora, then note it."}
  tools:
    - {type: code_execution_20260120, name: code_execution}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      allowed_callers: [code_execution_20260120]
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01dpMWWgtfFFwZktKkZkEPGw
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Évora"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Évora}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01dpMWWgtfFFwZktKkZkEPGw}
      message:
        container: {id: container_01AptrZoCcoXDb64p4YS55GV, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 29 degrees and dust}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01dpMWWgtfFFwZktKkZkEPGw
          content:
            type: code_execution_result
            stdout: "29 degrees and dust\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: tool_use, name: save_note, input: {text: "Évora: 29 °C"}}
      message:
        container: {id: container_01AptrZoCcoXDb64p4YS55GV, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: save_note, result: stored as note N-29}
  - reply: It is 29 degrees, and noted.
