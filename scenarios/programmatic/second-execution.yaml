title: A second piece of code has its own id
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
about: >-
  One reply closes the first execution and opens another, which calls the tool again. Each caller
  points at its own server call, and the container is still needed.
point: loop
request:
  messages:
    - {role: user, content: "Use code for Mérida, and then decide what to check next."}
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
          id: srvtoolu_01X41VDL5aqqiqhueQw8pDni
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Mérida"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Mérida}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01X41VDL5aqqiqhueQw8pDni}
      message:
        container: {id: container_01RFmBe9p8ngtLRYstGbcmeM, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 35 degrees and glare}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01X41VDL5aqqiqhueQw8pDni
          content:
            type: code_execution_result
            stdout: "35 degrees and glare\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: Too hot. I’ll try the coast.}
        - type: server_tool_use
          id: srvtoolu_01aR3kYZSM8RbmxaQ1XxX143
          name: code_execution
          input: {code: 'print(await get_weather({"city": "Cancún"}))'}
        - type: tool_use
          name: get_weather
          input: {city: Cancún}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01aR3kYZSM8RbmxaQ1XxX143}
      message:
        container: {id: container_01RFmBe9p8ngtLRYstGbcmeM, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 28 degrees and breeze}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01aR3kYZSM8RbmxaQ1XxX143
          content:
            type: code_execution_result
            stdout: "28 degrees and breeze\n"
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: Go to Cancún.}
