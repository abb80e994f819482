title: The latest container is the one sent back
level: should
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
about: >-
  The first piece of code has finished, and the second waits for a call in another container. A
  client that keeps the first id sends the result to a container in which nothing waits. This only
  warns, since no source shows the API leaving a container that the request names.
request:
  messages:
    - {role: user, content: "Pick a city by code, note it, and get its weather by code."}
  tools:
    - {type: code_execution_20260120, name: code_execution}
    - name: save_note
      description: Saves a note.
      input_schema: {type: object, properties: {text: {type: string}}, required: [text]}
    - name: get_weather
      description: The current weather in a city.
      input_schema: {type: object, properties: {city: {type: string}}, required: [city]}
      allowed_callers: [code_execution_20260120]
turns:
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01Kq7TzVb3NwYd5RfXh2LcPm
          name: code_execution
          input: {code: 'print(min("Turku", "Vaasa"))'}
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01Kq7TzVb3NwYd5RfXh2LcPm
          content:
            type: code_execution_result
            stdout: "Turku\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: tool_use, name: save_note, input: {text: Turku}}
      message:
        container: {id: container_01Fd3XpLs7MeKq2VbYw8RnTa, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: save_note, result: stored as note N-23}
  - reply:
      content:
        - type: server_tool_use
          id: srvtoolu_01Wm4GsJe8UaZx6CnBt9HvQr
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Turku"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Turku}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01Wm4GsJe8UaZx6CnBt9HvQr}
      message:
        container: {id: container_01Hc9ZuNg4QjWt6EyAk5SmDx, expires_at: "2099-01-01T12:05:00Z"}
    calls:
      - {name: get_weather, result: 2 degrees and slush}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01Wm4GsJe8UaZx6CnBt9HvQr
          content:
            type: code_execution_result
            stdout: "2 degrees and slush\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: It is 2 degrees in Turku.}
