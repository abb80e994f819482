title: Code may wait on several calls at once
level: must
source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
about: >-
  Two calls from one piece of code come as blocks, and two more inside message_start. Each pair is
  answered in one message.
point: loop
request:
  messages:
    - {role: user, content: Use code to compare two pairs of cities.}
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
          id: srvtoolu_01rYaYv2ven5E3y8X6apvydQ
          name: code_execution
          input:
            code: |-
              import asyncio
              for pair in [("Köln", "Bonn"), ("Genève", "Sion")]:
                  print(await asyncio.gather(*(get_weather({"city": c}) for c in pair)))
        - type: tool_use
          name: get_weather
          input: {city: Köln}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01rYaYv2ven5E3y8X6apvydQ}
        - type: tool_use
          name: get_weather
          input: {city: Bonn}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01rYaYv2ven5E3y8X6apvydQ}
      message:
        container: {id: container_01n2Hom5JyVaUgvwJ45HKAT2, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 10 degrees and rain}
      - {name: get_weather, result: 11 degrees and showers}
  - reply:
      content:
        - type: tool_use
          name: get_weather
          input: {city: Genève}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01rYaYv2ven5E3y8X6apvydQ}
        - type: tool_use
          name: get_weather
          input: {city: Sion}
          caller: {type: code_execution_20260120, tool_id: srvtoolu_01rYaYv2ven5E3y8X6apvydQ}
      message:
        container: {id: container_01n2Hom5JyVaUgvwJ45HKAT2, expires_at: "2099-01-01T12:00:00Z"}
    calls:
      - {name: get_weather, result: 8 degrees and bise}
      - {name: get_weather, result: 14 degrees and sun}
  - reply:
      content:
        - type: code_execution_tool_result
          tool_use_id: srvtoolu_01rYaYv2ven5E3y8X6apvydQ
          content:
            type: code_execution_result
            stdout: |
              ['10 degrees and rain', '11 degrees and showers']
              ['8 degrees and bise', '14 degrees and sun']
            stderr: ""
            return_code: 0
            content: []
        - {type: text, text: Sion is the warmest.}
